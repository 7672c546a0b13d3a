upright_test(classics cabinet)
