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
    need browser
    need_node_packages
    build release upright
    exec node --test --test-concurrency=1 tests/web/*.test.js
    ;;
bench)
    need browser
    need_node_packages
    build_page storm_page
    exec node bench/web.js
    ;;
"")
    # Port 0 is the first free one from 8000. Without "forever", it would stop as soon as it had no input.
    exec esbuild --serve=127.0.0.1:0 --servedir=build/web --watch=forever
    ;;
esac
