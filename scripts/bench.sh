#!/usr/bin/env bash
# ./run bench NAME [CASE...]: prints a table, and writes build/bench/NAME.json.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
cd "$root"

name=${1:-}
if [[ -z $name || ! -f bench/$name/CMakeLists.txt ]]; then
    echo "Usage: ./run bench NAME, where NAME is one of: $(dirname bench/*/CMakeLists.txt | cut -d/ -f2 | xargs)" >&2
    exit 2
fi
need build bench
build release "bench_$name" -DUPRIGHT_BENCH=ON
mkdir -p build/bench
exec "build/release/bench/$name/bench_$name" "build/bench/$name.json" "${@:2}"
