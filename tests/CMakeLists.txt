find_package(GTest REQUIRED GLOBAL)
include(GoogleTest)

# upright_test(NAME LIBRARY...): the program test_NAME, from every source in this folder.
# A test with "Long" in its name runs in the release build only.
function(upright_test name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(test_${name} ${sources})
    upright_own_target(test_${name})
    target_include_directories(test_${name} PRIVATE ${Upright_SOURCE_DIR}/src ${Upright_SOURCE_DIR}/tools
                                                    ${Upright_SOURCE_DIR}/tests)
    target_link_libraries(test_${name} PRIVATE ${ARGN} GTest::gtest_main)
    # The code under test is optimised; optimising the tests too would only double their build time.
    target_compile_options(test_${name} PRIVATE -Og)
    gtest_discover_tests(test_${name} TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
endfunction()

upright_add_subdirectories()

# Only package/run.sh builds this game. The target gives the linter a command for it.
add_library(package_kinds OBJECT EXCLUDE_FROM_ALL package/kinds.cpp)
upright_own_target(package_kinds)
target_link_libraries(package_kinds PRIVATE upright::engine)
