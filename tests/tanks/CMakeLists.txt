upright_test(tanks game_tanks upright::shell upright::import)
target_compile_definitions(test_tanks PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
