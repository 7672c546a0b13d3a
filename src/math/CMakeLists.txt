upright_layer(math HEADERS error.hpp)
# A fused multiply-add rounds differently, so rules would differ between machines. Games inherit the flag.
target_compile_options(upright_math PUBLIC -ffp-contract=off PRIVATE -fno-math-errno)
