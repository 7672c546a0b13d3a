# Writes OUTPUT, a C++ file that defines PREFIX_0 and PREFIX_0_size for the first of the paths in the file LIST, and so
# on. The assembler copies the bytes in, which is hundreds of times faster than compiling them as a string.
cmake_minimum_required(VERSION 3.25)

set(source [[
#if defined(__wasm__)
#define BEGIN(name, size) ".section .rodata." name ",\"\",@\n.size " name ", " size "\n"
#elif defined(_WIN32)
#define BEGIN(name, size) ".section .rdata,\"dr\"\n"
#elif defined(__APPLE__)
#define BEGIN(name, size) ".const\n"
#else
#define BEGIN(name, size) ".section .rodata\n.type " name ", %object\n.size " name ", " size "\n"
#endif
]])

file(READ "${LIST}" paths)
string(REGEX REPLACE "\r?\n$" "" paths "${paths}")
set(place 0)
foreach(path IN LISTS paths)
    set(symbol ${PREFIX}_${place})
    math(EXPR place "${place} + 1")
    file(SIZE "${path}" size)
    # A compiler cache sees only this source, so the source must change whenever the bytes do.
    file(MD5 "${path}" hash)
    string(HEX "${path}" hex)
    string(REGEX REPLACE "(..)" [[\\\\x\1]] escaped "${hex}")
    string(CONFIGURE [[
asm(BEGIN("@symbol@", "@size@ + 1") ".globl @symbol@\n@symbol@: /* @hash@ */\n"
    ".if @size@\n.incbin \"@escaped@\", 0, @size@\n.endif\n.skip 1\n.text");
extern const decltype(sizeof 0) @symbol@_size = @size@;
]] definition @ONLY)
    string(APPEND source "${definition}")
endforeach()
file(WRITE "${OUTPUT}" "${source}")
