ratking_tests(text_tests
    SOURCES
        translation_audit_test.cpp
        words_test.cpp
    USES
        core_lab
        ui_text)
