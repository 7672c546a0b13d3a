upright_test(draw upright::draw upright::deps::highway)
