upright_test(gif upright::gif upright::deps::stb)
