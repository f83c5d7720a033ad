<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no web site, so its id and address are under the reserved example.org. -->
<component type="desktop-application">
  <id>org.example.ratking</id>
  <name>Ratking</name>
  <summary>Look for the core of a hive mind that has already won</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-2.0-only</project_license>
  <developer_name>The Ratking contributors</developer_name>
  <url type="homepage">https://example.org/ratking</url>
  <description>
    <p>
      Ratking is a story role-playing game, staged as a shadow-puppet theatre. A hive mind has won
      the world, and five people go looking for its core, through eight chapters and to one of three
      endings.
    </p>
    <p>
      Battles are small and exact. Moves prime and detonate each other, nothing can be ground for,
      and the enemy learns your habits. The story deals with grief, trauma and violence.
    </p>
  </description>
  <launchable type="desktop-id">ratking.desktop</launchable>
  <provides>
    <binary>ratking</binary>
    <binary>ratking-cli</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
    <content_attribute id="violence-fantasy">moderate</content_attribute>
    <content_attribute id="drugs-alcohol">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
