# The three example games, played by key files and at random. tests/web/examples.test.js plays them with a real mouse.
foreach(game survivors platformer towers)
    set(here ${CMAKE_CURRENT_SOURCE_DIR})
    add_test(NAME examples.${game}.PassesTheCheck COMMAND ${game} sim --keys ${here}/${game}.keys --ticks 300 --check)
    add_test(NAME examples.${game}.LongPassesTheCheckWhenMashed COMMAND ${game} sim --mash --check)
endforeach()

# example_ending(GAME NAME STATUS): the key file GAME-NAME.keys ends the game in that way.
function(example_ending game name status)
    set(test examples.${game}.LongCanBe_${status})
    add_test(NAME ${test} COMMAND ${game} sim --keys ${CMAKE_CURRENT_SOURCE_DIR}/${game}-${name}.keys)
    set_tests_properties(${test} PROPERTIES PASS_REGULAR_EXPRESSION "\"status\": \"${status}\"")
endfunction()

example_ending(platformer win won)
example_ending(towers win won)
example_ending(towers lose lost)
