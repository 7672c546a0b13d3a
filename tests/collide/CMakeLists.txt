upright_test(collide upright::collide upright::deps::highway upright::deps::highway)
