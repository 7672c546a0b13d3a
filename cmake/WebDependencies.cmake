# The libraries of Dependencies.cmake that the browser needs, from the system's own headers. Those are linked into a
# folder of their own, since the rest of /usr/include must stay out of Emscripten's sight.
include_guard(GLOBAL)

set(folder ${CMAKE_CURRENT_BINARY_DIR}/libraries)
file(MAKE_DIRECTORY ${folder})
foreach(name hwy fmt nlohmann xxhash.h stb_image.h stb_image_write.h stb_vorbis.h)
    find_path(upright_header_${name} ${name} PATHS /usr/include /usr/local/include PATH_SUFFIXES stb
              NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${upright_header_${name}}/${name} ${folder}/${name} SYMBOLIC)
endforeach()
file(CONFIGURE OUTPUT ${folder}/stb.cpp CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>
#define STB_VORBIS_NO_STDIO
#include <stb_vorbis.h>
]])

add_library(upright_libraries STATIC ${folder}/stb.cpp)
target_include_directories(upright_libraries SYSTEM PUBLIC ${folder})
target_compile_definitions(upright_libraries PUBLIC FMT_HEADER_ONLY XXH_INLINE_ALL JSON_NO_IO
                                                    FMT_STATIC_THOUSANDS_SEPARATOR=',')
foreach(name highway fmt json stb xxhash)
    add_library(upright::deps::${name} ALIAS upright_libraries)
endforeach()

# Assets are imported by the desktop's importer.
add_executable(upright::importer IMPORTED GLOBAL)
set_target_properties(upright::importer PROPERTIES IMPORTED_LOCATION "${UPRIGHT_IMPORTER}")

function(upright_require_engine)
endfunction()
