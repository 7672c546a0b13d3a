upright_test(parts upright::data GTest::gmock)
target_compile_definitions(test_parts PRIVATE CMAKE="${CMAKE_COMMAND}" SOURCE="${Upright_SOURCE_DIR}"
                                              PARTS="${Upright_BINARY_DIR}/parts.cmake")
