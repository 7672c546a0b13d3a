# The classics are part of the cabinet. The other examples, and the template of `upright new`, are programs of their
# own, built like a user's: try `cmake --build build/release --target first`.
function(upright_example name)
    upright_add_game(${name} ${ARGN})
    foreach(target ${name} ${name}_test)
        if(TARGET ${target})
            upright_own_target(${target})
            if(NOT UPRIGHT_TESTS)
                set_target_properties(${target} ${name}_assets PROPERTIES EXCLUDE_FROM_ALL ON)
            endif()
        endif()
    endforeach()
endfunction()

upright_example(first first.cpp)
upright_example(bricks bricks.cpp)
upright_example(mygame ../template/main.cpp ASSETS ../template/assets TESTS ../template/test.cpp)
upright_example(hopper hopper/hopper.cpp ASSETS hopper/assets)
upright_example(survivors survivors/main.cpp ASSETS survivors/assets)
upright_example(platformer platformer/platformer.cpp ASSETS platformer/assets)
upright_example(towers towers/towers.cpp ASSETS towers/assets)
upright_example(rocks rocks.cpp)
upright_example(sketch sketch.cpp)

add_executable(collide_only EXCLUDE_FROM_ALL collide_only/main.cpp)
upright_own_target(collide_only)
target_link_libraries(collide_only PRIVATE upright::collide)

add_subdirectory(features)
