<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Chronicle</name>
    <message numerus="yes">
        <source>The battle is lost unless it is won within %n turns.</source>
        <translation>
            <numerusform>The battle is lost unless it is won in this turn.</numerusform>
            <numerusform>The battle is lost unless it is won within %n turns.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratking::ui::CountPanel</name>
    <message numerus="yes">
        <source>This click counts as %n presses.</source>
        <translation>
            <numerusform>This click counts as one press.</numerusform>
            <numerusform>This click counts as %n presses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n presses: %1 on whoever is choosing.</source>
        <translation>
            <numerusform>In one press: %1 on whoever is choosing.</numerusform>
            <numerusform>In %n presses: %1 on whoever is choosing.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message numerus="yes">
        <source>After %n more turns: %1</source>
        <translation>
            <numerusform>At the end of the next turn: %1</numerusform>
            <numerusform>After %n more turns: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message numerus="yes">
        <source>Lasts through the %n following turns.</source>
        <translation>
            <numerusform>Lasts through the following turn.</numerusform>
            <numerusform>Lasts through the %n following turns.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PassiveWords</name>
    <message numerus="yes">
        <source>Feels %1 %n times over.</source>
        <translation>
            <numerusform>Feels %1 once.</numerusform>
            <numerusform>Feels %1 %n times over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lasts %n more turns.</source>
        <translation>
            <numerusform>Lasts one more turn.</numerusform>
            <numerusform>Lasts %n more turns.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Inquest</name>
    <message numerus="yes">
        <source>%n of the party’s moves failed, or were lost to a status.</source>
        <translation>
            <numerusform>One of the party’s moves failed, or was lost to a status.</numerusform>
            <numerusform>%n of the party’s moves failed, or were lost to a status.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StepWords</name>
    <message numerus="yes">
        <source>Hits %n times.</source>
        <translation>
            <numerusform>Hits once.</numerusform>
            <numerusform>Hits %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bounces between enemies %n times, for %1 each.</source>
        <translation>
            <numerusform>Bounces to another enemy once, for %1.</numerusform>
            <numerusform>Bounces between enemies %n times, for %1 each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Priority %1 for the next %n turns.</source>
        <translation>
            <numerusform>Priority %1 next turn.</numerusform>
            <numerusform>Priority %1 for the next %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The user has priority %1 for the next %n turns.</source>
        <translation>
            <numerusform>The user has priority %1 next turn.</numerusform>
            <numerusform>The user has priority %1 for the next %n turns.</numerusform>
        </translation>
    </message>
</context>
</TS>
