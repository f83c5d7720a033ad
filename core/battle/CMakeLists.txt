ratking_module(core_battle PCH std
    SOURCES
        battle.cpp
        battle_strike.cpp
        board.cpp
        combos.cpp
        draft.cpp
        effects.cpp
        facet.cpp
        family.cpp
        forecast.cpp
        in_force.cpp
        key_presses.cpp
        legality.cpp
        luck.cpp
        menu.cpp
        menu_draft.cpp
        menu_interrupted.cpp
        observation.cpp
        order.cpp
        pipeline.cpp
        pipeline_damage.cpp
        pipeline_dice.cpp
        pipeline_parts.cpp
        pipeline_passives.cpp
        pipeline_rewind.cpp
        pipeline_splitting.cpp
        post_mortem.cpp
        prospect.cpp
        random_picks.cpp
        rarities.cpp
        reactions.cpp
        repeat.cpp
        resolution.cpp
        rulebook.cpp
        setup.cpp
        stats.cpp
        step.cpp
        stone.cpp
        sum.cpp
        tempo.cpp
    USES
        core_base)

# A move passes through a dozen of these files. As one unit, they are inlined into each other; the
# shared precompiled header, which is made with other limits, stays out of it.
set_target_properties(core_battle PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 DISABLE_PRECOMPILE_HEADERS ON)
set(inlining -finline-limit=600 --param=inline-unit-growth=150 --param=large-function-growth=300)
target_compile_options(core_battle PRIVATE
    "$<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:${inlining}>")
