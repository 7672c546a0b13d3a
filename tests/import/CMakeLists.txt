upright_test(import upright::import GTest::gmock)
target_compile_definitions(test_import PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
