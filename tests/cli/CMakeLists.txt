upright_test(cli upright::cli upright::deps::sndfile GTest::gmock)
add_dependencies(test_cli upright)
target_compile_definitions(test_cli PRIVATE PROGRAM="$<TARGET_FILE:upright>")
