upright_test(import upright::import)
