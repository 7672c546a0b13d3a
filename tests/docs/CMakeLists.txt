upright_test(docs upright::import)
target_compile_definitions(test_docs PRIVATE SOURCE="${Upright_SOURCE_DIR}")

find_package(Python3 REQUIRED)
add_test(NAME docs.CheatSheet COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/cheat_sheet_test.py)
add_test(NAME docs.References COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/references_test.py)
