upright_test(data upright::data)
