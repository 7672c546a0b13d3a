find_package(Threads REQUIRED)
upright_test(sound upright::sound upright::math GTest::gmock Threads::Threads)
upright_embed_assets(test_sound test_recordings assets)
