# upright_embed_assets(TARGET FUNCTION FOLDER) compiles every file below FOLDER into TARGET, as
#     namespace upright { Files FUNCTION(); }
# Tiled maps, BulletML patterns and Aseprite sheets become engine data on the way, under their own names.
function(upright_embed_assets target function folder)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
    list(FILTER names EXCLUDE REGEX "(^|/)\\.|~$")
    set(out ${CMAKE_CURRENT_BINARY_DIR}/embedded/${target}_${function})
    set(paths "")
    foreach(name IN LISTS names)
        set(path "${folder}/${name}")
        string(TOLOWER "${name}" lower)
        if(lower MATCHES "\\.(tmx|tmj|xml)$")
            set(imported "${out}/${name}")
            cmake_path(GET imported PARENT_PATH imported_folder)
            file(MAKE_DIRECTORY "${imported_folder}")
            # A map also reads the tilesets and images around it.
            list(TRANSFORM names PREPEND "${folder}/" OUTPUT_VARIABLE neighbours)
            list(FILTER neighbours INCLUDE REGEX "\\.(tsx|tsj|tx|tj|png)$")
            add_custom_command(OUTPUT "${imported}" COMMAND upright::importer "${path}" "${imported}"
                               DEPENDS "${path}" ${neighbours} upright::importer COMMENT "Importing ${name}" VERBATIM)
            set(path "${imported}")
        endif()
        list(APPEND paths "${path}")
    endforeach()
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/EmbedFiles.cmake)
    add_custom_command(OUTPUT ${out}.cpp
                       COMMAND ${CMAKE_COMMAND} "-DFUNCTION=${function}" "-DNAMES=${names}" "-DPATHS=${paths}"
                               "-DOUTPUT=${out}.cpp" -P ${script}
                       DEPENDS ${paths} ${script} COMMENT "Embedding ${function}" VERBATIM)
    set_source_files_properties(${out}.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
    target_sources(${target} PRIVATE ${out}.cpp)
endfunction()
