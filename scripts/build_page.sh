#!/usr/bin/env bash
# build_page.sh SOURCE BUILD TARGET IMPORTER [CMAKE OPTION...]: builds a project with Emscripten, installing it first.
# TARGET may be several targets, with semicolons between them.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=scripts/sources.sh
source "$root/scripts/sources.sh"

# Debian 12's 3.1.6 lacks parts of C++20, and conda-forge's 4.0.9 fails at -O2.
version=3.1.58
folder=$cache/emscripten-$version

has_own_emscripten() {
    command -v em++ >/dev/null && printf '%s\n' "$version" "$(em++ -dumpversion)" | sort --version-sort --check=quiet
}

with_emscripten=()
if ! has_own_emscripten; then
    if ! conda=$(command -v micromamba || command -v mamba || command -v conda); then
        echo "The web page needs Emscripten $version or later. Put its em++ on PATH, or install micromamba," >&2
        echo "with which this script fetches it from conda-forge." >&2
        exit 1
    fi
    if [[ ! -x $folder/bin/em++ ]]; then
        echo "Installing Emscripten $version from conda-forge in $folder" >&2
        "$conda" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "emscripten=$version" >&2
    fi
    with_emscripten=("$conda" run --prefix "$folder")
fi
need web
zlib=$(source_of zlib)

"${with_emscripten[@]}" emcmake cmake -S "$1" -B "$2" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
    "-DCMAKE_CXX_FLAGS=-fwasm-exceptions -msimd128" "-DCMAKE_CXX_FLAGS_RELEASE=-Os -DNDEBUG" \
    "-DUPRIGHT_IMPORTER=$4" "-DUPRIGHT_SOURCE_ZLIB=$zlib" "${@:5}" >/dev/null
IFS=";" read -ra targets <<<"$3"
"${with_emscripten[@]}" cmake --build "$2" --target "${targets[@]}" --parallel "$(cores)"
