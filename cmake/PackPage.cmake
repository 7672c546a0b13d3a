# Writes OUTPUT, a web page called NAME that holds the WebAssembly module PROGRAM and all that it needs.
cmake_minimum_required(VERSION 3.25)

set(page ${CMAKE_CURRENT_LIST_DIR}/../src/platform/web/page)
# Packed first, since a server's compression finds few repeats in Base64.
# Zopfli makes an ordinary gzip file that is 4% smaller.
execute_process(COMMAND zopfli --i5 -c "${PROGRAM}" OUTPUT_FILE "${PROGRAM}.gz" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND esbuild "${page}/main.ts" --bundle --minify --target=es2020 --log-level=warning
                        "--alias:packed-program=${PROGRAM}.gz" --loader:.gz=base64 --loader:.png=dataurl
                OUTPUT_VARIABLE SCRIPT COMMAND_ERROR_IS_FATAL ANY)
file(READ "${page}/style.css" STYLE)
file(READ "${page}/index.html" html)
string(CONFIGURE "${html}" html @ONLY)
file(WRITE "${OUTPUT}" "${html}")
