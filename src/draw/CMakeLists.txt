upright_layer(draw PUBLIC upright::text PRIVATE upright::deps::highway upright::deps::stb)
# Left to join scalars into vectors, g++ 12 reads back what it has just stored in halves, and stalls on every sprite.
target_compile_options(upright_draw PRIVATE -fno-math-errno -fno-trapping-math -fno-tree-slp-vectorize)
upright_embed_assets(upright_draw font_files fonts UNCHANGED)
