upright_test(cabinet cabinet upright::import)
target_compile_definitions(test_cabinet PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
