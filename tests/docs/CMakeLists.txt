upright_test(docs upright::import)
target_compile_definitions(test_docs PRIVATE SOURCE="${Upright_SOURCE_DIR}")
