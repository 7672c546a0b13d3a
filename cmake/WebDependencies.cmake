# The libraries of Dependencies.cmake that the browser needs, from the system's own headers. Those are linked into a
# folder of their own, since the rest of /usr/include must stay out of Emscripten's sight.
include_guard(GLOBAL)

set(folder ${CMAKE_CURRENT_BINARY_DIR}/libraries)
file(MAKE_DIRECTORY ${folder})
foreach(name hwy fmt nlohmann xxhash.h stb_image.h stb_image_write.h stb_truetype.h stb_vorbis.h)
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
# Used as headers only, fmt would be compiled again in every file, for two seconds each time.
file(CONFIGURE OUTPUT ${folder}/fmt.cpp CONTENT [[
#include <fmt/format-inl.h>
namespace fmt::detail {
template dragonbox::decimal_fp<float> dragonbox::to_decimal(float) noexcept;
template dragonbox::decimal_fp<double> dragonbox::to_decimal(double) noexcept;
template thousands_sep_result<char> thousands_sep_impl(locale_ref);
template char decimal_point_impl(locale_ref);
#if FMT_VERSION < 110000
template void vformat_to(buffer<char>&, string_view, format_args, locale_ref);
#endif
}
]])

add_library(upright_libraries STATIC ${folder}/stb.cpp ${folder}/fmt.cpp)
target_compile_features(upright_libraries PRIVATE cxx_std_20)
set_source_files_properties(${folder}/fmt.cpp PROPERTIES COMPILE_OPTIONS -Oz)
target_include_directories(upright_libraries SYSTEM PUBLIC ${folder})
target_compile_definitions(upright_libraries PUBLIC XXH_INLINE_ALL JSON_NO_IO FMT_STATIC_THOUSANDS_SEPARATOR=',')
foreach(name highway fmt json stb xxhash)
    add_library(upright::deps::${name} ALIAS upright_libraries)
endforeach()

# zlib is not all in its headers, so it is compiled from source. scripts/build_page.sh fetches that.
if(NOT EXISTS "${UPRIGHT_SOURCE_ZLIB}/zlib.h")
    message(FATAL_ERROR "UPRIGHT_SOURCE_ZLIB must name a folder with zlib's source, but is \"${UPRIGHT_SOURCE_ZLIB}\"")
endif()
enable_language(C)
set(zlib_sources adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
list(TRANSFORM zlib_sources PREPEND "${UPRIGHT_SOURCE_ZLIB}/")
add_library(upright_zlib STATIC ${zlib_sources})
target_include_directories(upright_zlib SYSTEM PUBLIC "${UPRIGHT_SOURCE_ZLIB}")
# Tables that are computed at their first use take no room in the page.
target_compile_definitions(upright_zlib PRIVATE DYNAMIC_CRC_TABLE BUILDFIXED)
target_compile_options(upright_zlib PRIVATE -Os -w)
add_library(upright::deps::zlib ALIAS upright_zlib)

# Assets are imported by the desktop's importer.
add_executable(upright::importer IMPORTED GLOBAL)
set_target_properties(upright::importer PROPERTIES IMPORTED_LOCATION "${UPRIGHT_IMPORTER}")

function(upright_require_engine)
endfunction()
