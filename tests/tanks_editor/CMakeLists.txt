upright_test(tanks_editor tool_tanks_editor upright::shell upright::import)
target_compile_definitions(test_tanks_editor PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
