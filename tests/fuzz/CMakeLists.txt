upright_test(fuzz cabinet upright::import upright::shell upright::deps::sndfile)

# Links only in the preset "fuzz".
add_executable(fuzzer EXCLUDE_FROM_ALL libfuzzer/main.cpp readers.cpp)
upright_own_target(fuzzer)
target_include_directories(fuzzer PRIVATE ${Upright_SOURCE_DIR}/src ${Upright_SOURCE_DIR}/tests)
target_link_libraries(fuzzer PRIVATE cabinet upright::import upright::shell upright::deps::sndfile GTest::gtest -fsanitize=fuzzer)

foreach(target test_fuzz fuzzer)
    target_compile_definitions(${target} PRIVATE SOURCE="${Upright_SOURCE_DIR}")
endforeach()
