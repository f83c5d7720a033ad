# Every ratking_<code>.ts here becomes a language. scripts/update-translations refreshes them.
file(GLOB sources CONFIGURE_DEPENDS ratking_*.ts)
set(folder "${RATKING_DATA_DIR}/translations")
set_source_files_properties(${sources} PROPERTIES OUTPUT_LOCATION "${folder}")
qt_add_translation(compiled ${sources} OPTIONS -silent -nounfinished)
add_custom_target(ratking_translations ALL DEPENDS ${compiled})

# `ratking-cli check` reads the sources, since only they tell what is outdated from what is missing.
foreach(source IN LISTS sources)
    cmake_path(GET source FILENAME name)
    file(CREATE_LINK "${source}" "${folder}/${name}" SYMBOLIC)
endforeach()
