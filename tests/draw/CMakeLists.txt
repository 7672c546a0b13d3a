upright_test(draw upright::draw upright::map upright::deps::highway GTest::gmock)
