upright_layer(collide PUBLIC upright::math PRIVATE upright::deps::highway)
target_compile_options(upright_collide PRIVATE -fno-math-errno $<$<NOT:$<CONFIG:Debug>>:-O3>)
