ratking_tests(content_tests
    SOURCES
        campaign_files_test.cpp
        mystery_test.cpp
        scenario_test.cpp
    USES
        core_content)
