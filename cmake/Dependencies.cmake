# Every outside library, under a name of ours: upright::deps::NAME.
find_package(PkgConfig REQUIRED)

function(upright_dependency name module)
    pkg_check_modules(upright_${name} REQUIRED QUIET IMPORTED_TARGET GLOBAL ${module})
    add_library(upright::deps::${name} ALIAS PkgConfig::upright_${name})
endfunction()

upright_dependency(highway libhwy)
upright_dependency(fmt fmt)
upright_dependency(json nlohmann_json)
upright_dependency(stb stb)
upright_dependency(xxhash libxxhash)
upright_dependency(sdl sdl2)
upright_dependency(cli11 CLI11)
upright_dependency(cgif cgif)
upright_dependency(pugixml pugixml)
upright_dependency(zlib zlib)
upright_dependency(zstd libzstd)
