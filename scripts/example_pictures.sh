#!/usr/bin/env bash
# example_pictures.sh [FOLDER]: remakes the pictures of docs/gallery.md, by playing each example's key file.
# It builds the examples first, unless FOLDER names a place where they are already built.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

programs=${1:-$root/build/release/examples/features}
if (($# == 0)); then
    need build
    build release features
fi

for source in "$root"/examples/features/*.cpp; do
    name=$(basename "$source" .cpp)
    "$programs/$name" sim --seed 1 --keys "$root/examples/features/keys/$name.keys" \
        --screenshot "$root/docs/pictures/features/$name.png" >/dev/null
done
