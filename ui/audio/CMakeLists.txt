find_package(PkgConfig REQUIRED)
pkg_check_modules(vorbisfile REQUIRED IMPORTED_TARGET GLOBAL vorbisfile)

ratking_module(ui_audio PCH qtcore
    SOURCES
        jukebox.cpp
        loudspeaker.cpp
        mixer.cpp
        ogg_recording.cpp
        sound.cpp
        voice.cpp
    USES
        Qt6::Core
    PRIVATE_USES
        PkgConfig::vorbisfile
        Qt6::Multimedia
        Qt6::TextToSpeech
        ui_storage)
