#!/usr/bin/env bash
# ./run web [build], ./run test web and ./run bench web.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
cd "$root"

if [[ ! ${1:-} =~ ^(|build|test|bench)$ ]]; then
    echo "Usage: ./run web [build]" >&2
    exit 2
fi
need build
build release upright_importer
build_page() {
    scripts/build_page.sh . build/web "$1" "$root/build/release/tools/importer/upright_importer" "-DUPRIGHT_PCH=${CI:-OFF}"
}
build_page upright_page
echo "build/web/index.html: $(gzip -9 <build/web/index.html | wc -c) bytes gzipped"

case "${1:-}" in
test)
    need test browser
    need_node_packages
    build release all -DUPRIGHT_TESTS=ON
    build_page "probe_page;probes_page;survivors_page;platformer_page;towers_page"
    exec node --test --test-concurrency=1 tests/web/*.test.js
    ;;
bench)
    need browser
    need_node_packages
    build release bench_frame -DUPRIGHT_BENCH=ON
    build/release/bench/frame/bench_frame --survivors build/web/survivors.replay
    build_page "storm_page;survivors_page"
    exec node bench/web.js
    ;;
"")
    # Port 0 is the first free one from 8000. Without "forever", it would stop as soon as it had no input.
    exec esbuild --serve=127.0.0.1:0 --servedir=build/web --watch=forever
    ;;
esac
