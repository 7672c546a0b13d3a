#!/usr/bin/env bash
# ./run fuzz [SECONDS [READER...]]: libFuzzer on each reader in turn. What it finds goes to tests/fuzz/findings.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
cd "$root"

need build test fuzz
build fuzz fuzzer
fuzzer=build/fuzz/tests/fuzz/fuzzer
readers=("${@:2}")
((${#readers[@]})) || mapfile -t readers < <($fuzzer 2>/dev/null)
status=0
for reader in "${readers[@]}"; do
    corpus=build/fuzz/corpus/$reader
    mkdir -p "$corpus"
    READER=$reader CORPUS=$corpus $fuzzer "$corpus" -max_total_time="${1:-60}" -timeout=10 -malloc_limit_mb=256 \
        -artifact_prefix="tests/fuzz/findings/$reader-" 2>"$corpus.log" || status=1
    echo "$reader: $(grep -E '^(Done|SUMMARY)' "$corpus.log" | head -n 1) ($corpus.log)"
done
exit $status
