#!/usr/bin/env bash
# ./run reference [--check]: writes docs/reference from the public headers, or checks that it is up to date.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

need build reference
# Only Debian's own Python sees Debian's binding of libclang.
exec /usr/bin/python3 -B "$root/scripts/reference/main.py" "$@"
