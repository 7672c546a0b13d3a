upright_test(shell upright::shell upright::kit upright::import)
target_compile_definitions(test_shell PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
