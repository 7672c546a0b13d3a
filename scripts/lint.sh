#!/usr/bin/env bash
# ./run lint [FILE...]: formatting, linters and type checks, on the given files or on all.
# Without files, it also checks that docs/reference matches the headers.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
cd "$root"

# The benchmarks are linted too, so their peers' headers are needed.
need build test bench lint
configure lint
files=$(git ls-files --cached --others --exclude-standard -- "$@")

matching() { grep -E "$1" <<<"$files" || true; }

matching '\.[ch]pp$' | xargs -r clang-format --dry-run --Werror
matching '(^run|^\.ci/run|\.sh)$' | xargs -r shellcheck --external-sources
matching '\.py$' | xargs -r flake8 --max-line-length 120
matching '\.py$' | xargs -r mypy --strict --ignore-missing-imports --cache-dir build/mypy
if [[ $(matching '\.(ts|js)$') ]]; then
    need_node_packages
    npx eslint --max-warnings 0 .
    npx tsc
fi
if (($# == 0)); then scripts/reference.sh --check; fi
# Unlike Debian's usual version, this one passes over the system's headers, which halves its time.
matching '\.cpp$' | xargs -r -n 1 -P "$(cores)" clang-tidy-22 --quiet -p build/lint \
    2> >(grep -v 'warnings\? generated' >&2)
echo "Lint is clean."
