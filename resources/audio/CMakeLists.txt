foreach(tool IN ITEMS abc2midi mftext fluidsynth sox oggenc)
    find_program(RATKING_TOOL_${tool} ${tool} REQUIRED)
endforeach()
find_file(RATKING_SOUNDFONT TimGM6mb.sf2
    PATHS /usr/share/sounds/sf2 /usr/share/soundfonts
    DOC "The General MIDI soundfont that plays the scores"
    REQUIRED)

set(rendered)

# render_audio(music|effect <folder> <level in dB> <id>...)
function(render_audio kind folder level)
    foreach(id IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS "${folder}/${id}.abc" "${folder}/${id}.sox")
        if(NOT sources)
            message(FATAL_ERROR "There is no ${folder}/${id}.abc or ${folder}/${id}.sox")
        endif()
        set(output "${RATKING_DATA_DIR}/audio/${folder}/${id}.ogg")
        add_custom_command(OUTPUT "${output}"
            COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/render"
                ${kind} "${RATKING_SOUNDFONT}" ${level} "${output}" ${sources}
            DEPENDS render "${RATKING_SOUNDFONT}" ${sources}
            COMMENT "Rendering ${folder}/${id}"
            VERBATIM)
        list(APPEND rendered "${output}")
    endforeach()
    set(rendered "${rendered}" PARENT_SCOPE)
endfunction()

# A piece's level is its average; an effect's is its loudest moment.
render_audio(music music -28
    title rest nightmare memory
    mansion mansion_deep sanctuary sanctuary_road sloth sloth_lines gluttony gluttony_chutes
    wrath wrath_inner lust lust_masque cave factory factory_core again evening morning credits)
render_audio(music music -27 battle boss duel cave_knot source)

render_audio(effect effects -36 text)
render_audio(effect effects -35
    voice_wren voice_odile voice_bram voice_pell voice_sable voice_tam voice_source
    voice_fight voice_flight voice_freeze
    voice_low voice_gruff voice_reedy voice_soft voice_bright voice_child
    voice_brass voice_clockwork voice_breathy voice_prim voice_warm voice_creak
    voice_masked voice_purr voice_bark voice_hoarse voice_hollow)
render_audio(effect effects -32 step cursor tick crumb)
render_audio(effect effects -25 confirm cancel refuse page emote lost_sight key match dice)
render_audio(effect effects -22 unlock sigil cast chill blade tear)
render_audio(effect effects -19
    door orb rest save
    hit fire lightning prime buff debuff status heal guard knockout revive death bell
    victory defeat alert query trapdoor cache travel chapter
    split recombine interrupt poison sleep splash summon battle_start)
render_audio(effect effects -15 hit_heavy detonate boss_enter)

add_custom_target(ratking_audio ALL DEPENDS ${rendered})
