#!/usr/bin/env bash
# ./run bench NAME [CASE...]: prints a table, and writes build/bench/NAME.json.
# A CASE is the start of some names. BENCH_SEED=N gives other inputs, and CMAKE_PREFIX_PATH=FOLDER adds peers that
# Debian lacks.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
cd "$root"

name=${1:-}
if [[ $name == web ]]; then exec scripts/web.sh bench; fi
if [[ -z $name || ! -f bench/$name/main.cpp || $name == storm ]]; then
    echo "Usage: ./run bench NAME, where NAME is one of: draw collide patterns frame web difficulty" >&2
    exit 2
fi
need build bench
build release "bench_$name" -DUPRIGHT_BENCH=ON
mkdir -p build/bench
# A display of its own, on which nothing else moves.
if [[ $name == frame ]]; then need test; display=(xvfb-run --auto-servernum --server-args "-screen 0 1600x900x24"); fi
exec "${display[@]}" "build/release/bench/$name/bench_$name" "build/bench/$name.json" "${@:2}"
