upright_layer(collide PUBLIC upright::math PRIVATE upright::deps::highway)
target_compile_options(upright_collide PRIVATE -fno-math-errno $<$<NOT:$<CONFIG:Debug>>:-O3>)
# Otherwise g++ copies structs of vectors through memory, which makes the fast path three times slower.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(upright_collide PRIVATE --param=sra-max-scalarization-size-Ospeed=1024)
endif()
