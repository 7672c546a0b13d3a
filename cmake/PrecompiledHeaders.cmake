# With UPRIGHT_PCH, our own targets start from precompiled standard headers, which saves about a quarter of a clean
# build. A missing include then goes unnoticed, so clang-tidy reads every file without them.

# After a precompiled header, Highway's pragmas make g++ 12 reject its own intrinsics in a build without optimisation.
function(upright_skip_kernels target)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        if(EXISTS ${source})
            file(STRINGS ${source} is_kernel REGEX "hwy/foreach_target.h")
            if(is_kernel)
                set_property(SOURCE ${source} TARGET_DIRECTORY ${target} PROPERTY SKIP_PRECOMPILE_HEADERS ON)
            endif()
        endif()
    endforeach()
endfunction()

# Call it once the targets are complete. A precompiled header suits only one set of options, so the targets that have
# the same options share one.
function(upright_precompile_headers)
    if(NOT UPRIGHT_PCH)
        return()
    endif()
    get_property(targets GLOBAL PROPERTY upright_own_targets)
    set(empty ${Upright_BINARY_DIR}/precompiled.cpp)
    file(CONFIGURE OUTPUT ${empty} CONTENT "")
    # Its options are its own, and it has too few files to repay a header.
    list(REMOVE_ITEM targets upright_math)
    foreach(target IN LISTS targets)
        set(headers <algorithm> <array> <bit> <cmath> <cstdint> <functional> <map> <memory> <optional> <set> <span>
                    <string> <string_view> <unordered_map> <utility> <variant> <vector> <fmt/core.h>)
        set(libraries upright::deps::fmt)
        get_target_property(links ${target} LINK_LIBRARIES)
        if(GTest::gtest_main IN_LIST links)
            list(APPEND headers <filesystem> <gtest/gtest.h>)
            list(APPEND libraries GTest::gtest)
        endif()

        get_target_property(options ${target} COMPILE_OPTIONS)
        string(MD5 kind "${options};${headers}")
        string(SUBSTRING precompiled_${kind} 0 20 shared)
        if(NOT TARGET ${shared})
            add_library(${shared} OBJECT EXCLUDE_FROM_ALL ${empty})
            target_compile_features(${shared} PRIVATE cxx_std_20)
            set_target_properties(${shared} PROPERTIES CXX_EXTENSIONS OFF)
            target_compile_options(${shared} PRIVATE ${options} $<TARGET_PROPERTY:upright_math,INTERFACE_COMPILE_OPTIONS>)
            target_link_libraries(${shared} PRIVATE ${libraries})
            target_precompile_headers(${shared} PRIVATE ${headers})
        endif()
        target_precompile_headers(${target} REUSE_FROM ${shared})
        if(upright::deps::highway IN_LIST links)
            upright_skip_kernels(${target})
        endif()
        # g++ 12 does not store the pragmas with which <string> silences its own false alarms.
        if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 14)
            target_compile_options(${target} PRIVATE -Wno-stringop-overflow -Wno-stringop-overread -Wno-array-bounds)
        endif()
        # Where a library's definitions do not suit the header, as SDL's do not, g++ reads it as text.
        set_target_properties(${target} PROPERTIES PCH_WARN_INVALID OFF)
    endforeach()
endfunction()
