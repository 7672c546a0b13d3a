upright_test(cli upright::cli GTest::gmock)
add_dependencies(test_cli upright)
target_compile_definitions(test_cli PRIVATE PROGRAM="$<TARGET_FILE:upright>")
