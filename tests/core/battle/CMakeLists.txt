find_package(rapidcheck REQUIRED)

ratking_tests(battle_tests
    SOURCES
        any_mix_test.cpp
        boss_rules_test.cpp
        boss_test.cpp
        damage_test.cpp
        knowledge_test.cpp
        menu_test.cpp
        parts_test.cpp
        rewind_test.cpp
        splitting_test.cpp
        stone_test.cpp
        tempo_test.cpp
        turn_test.cpp
    USES
        core_battle
        rapidcheck
        ui_text)
