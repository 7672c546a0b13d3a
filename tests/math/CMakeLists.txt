upright_test(math upright::math)
