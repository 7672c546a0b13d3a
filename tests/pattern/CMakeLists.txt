upright_test(pattern upright::import GTest::gmock)
