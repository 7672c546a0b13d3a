upright_test(art upright::import)
target_compile_definitions(test_art PRIVATE SOURCE="${Upright_SOURCE_DIR}")

# The system's own Python comes first, because python3-pil is installed for that one.
find_program(UPRIGHT_PYTHON python3 HINTS /usr/bin)
add_test(NAME art.Sources COMMAND ${UPRIGHT_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/sources_test.py)
