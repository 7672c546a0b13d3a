upright_test(replay upright::replay upright::kit)
target_compile_definitions(test_replay PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
