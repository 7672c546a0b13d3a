# The repository is divided into parts, and each says which others it uses. The build fails if a file includes a header
# of any other part. A part may use only parts that were declared before it, so there can be no cycle.

# upright_part(NAME PATHS PATH... [USES PART...] [ONLY PART...] [EXCEPT HEADER...] [PUBLIC_HEADERS])
#
# A file belongs to the part with the longest PATH that leads to it. USES allows those parts and all that they use,
# while ONLY allows just the parts named. EXCEPT forbids headers of allowed parts, by their names below include/.
# With PUBLIC_HEADERS, the engine's private headers in src/ are forbidden too.
function(upright_part name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "PUBLIC_HEADERS" "" "PATHS;USES;ONLY;EXCEPT")
    get_property(declared GLOBAL PROPERTY upright_parts)
    foreach(other IN LISTS arg_USES arg_ONLY)
        if(NOT other IN_LIST declared)
            message(FATAL_ERROR "${name} cannot use ${other}, which is not among the parts before it: ${declared}")
        endif()
    endforeach()

    set(allowed ${name} ${arg_ONLY})
    foreach(other IN LISTS arg_USES)
        get_property(inherited GLOBAL PROPERTY upright_allowed_by_${other})
        list(APPEND allowed ${inherited})
    endforeach()
    list(REMOVE_DUPLICATES allowed)

    set(paths "")
    foreach(path IN LISTS arg_PATHS)
        cmake_path(ABSOLUTE_PATH path NORMALIZE)
        cmake_path(RELATIVE_PATH path BASE_DIRECTORY ${Upright_SOURCE_DIR})
        string(REGEX REPLACE "/$" "" path "${path}")
        list(APPEND paths "${path}")
    endforeach()

    set_property(GLOBAL APPEND PROPERTY upright_parts ${name})
    set_property(GLOBAL PROPERTY upright_allowed_by_${name} ${allowed})
    set_property(GLOBAL APPEND_STRING PROPERTY upright_part_table
                 "part(${name} \"${paths}\" \"${allowed}\" \"${arg_EXCEPT}\" ${arg_PUBLIC_HEADERS})\n")
endfunction()

# Checks every include before TARGET is built. Call it once all parts are declared.
function(upright_check_includes_before target)
    get_property(table GLOBAL PROPERTY upright_part_table)
    set(table_file ${Upright_BINARY_DIR}/parts.cmake)
    file(CONFIGURE OUTPUT ${table_file} CONTENT "${table}")

    set(files "")
    foreach(folder include src tools games cabinet)
        file(GLOB_RECURSE found CONFIGURE_DEPENDS ${Upright_SOURCE_DIR}/${folder}/*.[ch]pp)
        list(APPEND files ${found})
    endforeach()

    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake)
    add_custom_command(OUTPUT includes.checked
                       COMMAND ${CMAKE_COMMAND} -DROOT=${Upright_SOURCE_DIR} -DPARTS=${table_file} -P ${script}
                       COMMAND ${CMAKE_COMMAND} -E touch includes.checked
                       DEPENDS ${files} ${table_file} ${script} COMMENT "Checking what each part includes" VERBATIM)
    add_custom_target(check_includes DEPENDS includes.checked)
    add_dependencies(${target} check_includes)
endfunction()
