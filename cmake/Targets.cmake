# The settings that all of our own targets share.
function(upright_own_target target)
    set_property(GLOBAL APPEND PROPERTY upright_own_targets ${target})
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    # Designated initialisers leave fields at their defaults on purpose. g++ 12 wrongly sees overlap in joined strings.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                                             $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
                                             $<$<BOOL:${UPRIGHT_WERROR}>:-Werror>)
endfunction()

# Makes TARGET known as upright::NAME, here and in the installed package.
function(upright_export target name)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL EXECUTABLE)
        add_executable(upright::${name} ALIAS ${target})
    else()
        add_library(upright::${name} ALIAS ${target})
    endif()
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    set_property(GLOBAL APPEND PROPERTY upright_exported ${target})
endfunction()

# upright_layer(NAME [PUBLIC ...] [PRIVATE ...] [HEADERS ...]): the library upright::NAME, from the sources in this
# folder and below it. Its public headers are in the folder of the same name in include/upright, and in HEADERS there.
function(upright_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE;HEADERS")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(upright_${name} STATIC ${sources})
    upright_export(upright_${name} ${name})
    upright_own_target(upright_${name})
    # A project that has chosen no build type should still get a fast engine.
    target_compile_options(upright_${name} PRIVATE $<$<CONFIG:>:-O2>)
    target_include_directories(upright_${name} PUBLIC $<BUILD_INTERFACE:${Upright_SOURCE_DIR}/include>
                                               PRIVATE ${Upright_SOURCE_DIR}/src)
    target_link_libraries(upright_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})

    file(RELATIVE_PATH folder ${Upright_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    if(folder MATCHES "^src/(.*)")
        list(APPEND arg_HEADERS ${CMAKE_MATCH_1} ${CMAKE_MATCH_1}.hpp)
    else()
        target_include_directories(upright_${name} PRIVATE ${Upright_SOURCE_DIR}/tools)
    endif()
    list(TRANSFORM arg_HEADERS PREPEND ${Upright_SOURCE_DIR}/include/upright/)
    set(uses ${arg_PUBLIC} ${arg_PRIVATE})
    list(FILTER uses INCLUDE REGEX "^upright::[a-z]+$")
    list(TRANSFORM uses REPLACE "^upright::" "")
    upright_part(${name} PATHS . ${arg_HEADERS} USES ${uses})
endfunction()

# Adds each folder below this one that has a CMakeLists.txt.
macro(upright_add_subdirectories)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endmacro()
