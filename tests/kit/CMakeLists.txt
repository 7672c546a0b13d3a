upright_test(kit upright::kit)
