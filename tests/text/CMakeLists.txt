upright_test(text upright::draw GTest::gmock)
