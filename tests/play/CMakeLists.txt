upright_test(play upright::replay upright::kit)
target_compile_definitions(test_play PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
