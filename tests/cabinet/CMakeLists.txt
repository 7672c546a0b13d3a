upright_test(cabinet cabinet upright::import upright::shell)
target_compile_definitions(test_cabinet PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures" SOURCE="${Upright_SOURCE_DIR}")
