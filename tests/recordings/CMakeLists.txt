upright_test(recordings upright::import upright::sound upright::deps::sndfile GTest::gmock)
