# Writes OUTPUT, a C++ file whose FUNCTION returns the files PATHS under the names NAMES.
cmake_minimum_required(VERSION 3.25)

function(escape hex result)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    set(${result} "\"${escaped}\"sv" PARENT_SCOPE)
endfunction()

set(rows "")
foreach(name path IN ZIP_LISTS NAMES PATHS)
    string(HEX "${name}" hex)
    escape("${hex}" name)
    file(READ "${path}" hex HEX)
    escape("${hex}" bytes)
    string(APPEND rows "        File{${name}, ${bytes}},\n")
endforeach()
list(LENGTH NAMES count)

file(WRITE "${OUTPUT}" "#include <array>
#include <upright/data/file.hpp>

namespace upright {
Files ${FUNCTION}() {
    using namespace std::string_view_literals;
    static const std::array<File, ${count}> files{\n${rows}    };
    return files;
}
}
")
