upright_test(lab tool_lab upright::shell upright::import)
target_compile_definitions(test_lab PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
