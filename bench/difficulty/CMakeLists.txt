upright_bench(difficulty cabinet)
