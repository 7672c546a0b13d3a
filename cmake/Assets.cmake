# upright_embed_assets(TARGET FUNCTION FOLDER [UNCHANGED]) compiles every file below FOLDER into TARGET, as
#     namespace upright { Files FUNCTION(); }
# The importer turns other tools' files into engine data on the way, under their own names. UNCHANGED leaves it out, for
# the parts that the importer itself is made of.
#
# The files' bytes are in packs, which are compiled one by one, so an edit rebuilds only its own pack. A pack holds
# about a megabyte of small files, or one large file. The table of names changes only when a file comes or goes.
function(upright_embed_assets target function folder)
    cmake_parse_arguments(PARSE_ARGV 3 arg "UNCHANGED" "" "")
    set(most_in_pack 1048576)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    upright_check_asset_names(${folder})
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
    list(FILTER names EXCLUDE REGEX "(^|/)\\.|~$")
    set(out ${CMAKE_CURRENT_BINARY_DIR}/embedded/${target}_${function})
    set(imported ${out})
    if(arg_UNCHANGED)
        set(imported "")
    endif()

    set(pack 0)
    set(pack_bytes 0)
    set(paths "")
    set(declarations "")
    set(rows "")
    foreach(name IN LISTS names)
        set(path "${folder}/${name}")
        file(SIZE "${path}" bytes)
        math(EXPR pack_bytes "${pack_bytes} + ${bytes}")
        if(paths AND pack_bytes GREATER most_in_pack)
            upright_embed_pack(${target} ${function}_${pack} "${paths}" "${imported}")
            math(EXPR pack "${pack} + 1")
            set(pack_bytes ${bytes})
            set(paths "")
        endif()

        list(LENGTH paths place)
        list(APPEND paths "${path}")
        set(symbol upright_${function}_${pack}_${place})
        string(HEX "${name}" hex)
        string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
        string(APPEND declarations "extern const char ${symbol}[] asm(\"${symbol}\");\n"
                                   "extern const std::size_t ${symbol}_size;\n")
        string(APPEND rows "        Row{\"${escaped}\", ${symbol}, &${symbol}_size},\n")
    endforeach()
    if(paths)
        upright_embed_pack(${target} ${function}_${pack} "${paths}" "${imported}")
    endif()

    list(LENGTH names count)
    file(CONFIGURE OUTPUT ${out}_table.cpp @ONLY CONTENT [[
#include <array>
#include <upright/data/file.hpp>

@declarations@
namespace upright {
Files @function@() {
    struct Row {
        const char* name;
        const char* bytes;
        const std::size_t* size;
    };
    static constexpr std::array<Row, @count@> rows{
@rows@    };
    static const auto files = [] {
        std::array<File, rows.size()> all;
        auto next = all.begin();
        for (const Row& row : rows) *next++ = {row.name, {row.bytes, *row.size}};
        return all;
    }();
    return files;
}
}
]])
    set_source_files_properties(${out}_table.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    target_sources(${target} PRIVATE ${out}_table.cpp)
endfunction()

# CMake writes a watched folder's names into a script of its own without escaping them, so it must never see these.
function(upright_check_asset_names folder)
    file(GLOB_RECURSE names RELATIVE ${folder} ${folder}/*)
    foreach(name IN LISTS names)
        # A semicolon or a lone bracket splits the list in the wrong place, which leaves a name that no file has.
        if(name MATCHES "[\"|\n]|\\$[A-Z]*[{<]" OR NOT (EXISTS "${folder}/${name}" OR IS_SYMLINK "${folder}/${name}"))
            string(REGEX REPLACE ";.*" "" start "${name}")
            message(FATAL_ERROR "${folder}: rename the file whose name has '${start}'. CMake cannot build a name with "
                                "\" ; \\ | \${ $< or a square bracket that lacks its partner.")
        endif()
    endforeach()
endfunction()

# Compiles the files PATHS into TARGET, as the symbols upright_PACK_0, upright_PACK_0_size, upright_PACK_1 and so on.
# Unless IMPORTED is empty, they are imported into that folder first.
function(upright_embed_pack target pack paths imported)
    set(out ${CMAKE_CURRENT_BINARY_DIR}/embedded/${target}_${pack})
    # Thousands of paths would not fit on a command line.
    file(CONFIGURE OUTPUT ${out}.list @ONLY CONTENT "@paths@")
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/EmbedFiles.cmake)
    set(list ${out}.list)
    set(import "")
    if(imported)
        set(list ${out}.imported)
        set(import COMMAND upright::importer ${out} ${imported} ${imported}_table.cpp
                   DEPENDS upright::importer DEPFILE ${out}.d)
    endif()
    add_custom_command(OUTPUT ${out}.cpp ${import}
                       COMMAND ${CMAKE_COMMAND} -DPREFIX=upright_${pack} "-DLIST=${list}" "-DOUTPUT=${out}.cpp" -P ${script}
                       DEPENDS ${paths} ${out}.list ${script} COMMENT "Embedding ${pack}" VERBATIM)
    # Link-time optimisation overlooks symbols that are defined in assembly.
    set_source_files_properties(${out}.cpp PROPERTIES COMPILE_OPTIONS -fno-lto SKIP_PRECOMPILE_HEADERS ON)
    target_sources(${target} PRIVATE ${out}.cpp)
endfunction()
