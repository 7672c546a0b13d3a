# Each source file here is a whole program, which docs/gallery.md shows. The target feature_NAME builds one of them,
# and the target "features" all. They share one copy of the assets, which upright_add_game would compile for each.
add_library(feature_assets OBJECT EXCLUDE_FROM_ALL)
target_link_libraries(feature_assets PUBLIC upright::engine)
upright_embed_assets(feature_assets program_assets assets)
add_custom_target(features)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    set(target feature_${name})
    add_executable(${target} ${source})
    upright_own_target(${target})
    target_link_libraries(${target} PRIVATE feature_assets)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name})
    add_dependencies(features ${target})
    # With this file beside it, the program reloads its assets when they are saved.
    file(GENERATE OUTPUT "$<TARGET_FILE:${target}>.dev" CONTENT "${CMAKE_CURRENT_SOURCE_DIR}/assets")

    if(UPRIGHT_TESTS)
        add_test(NAME Features.${name} COMMAND ${target} sim --mash --check --ticks 200)
    else()
        set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endforeach()
