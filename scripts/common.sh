# shellcheck shell=bash
# Shared by ./run and the scripts beside this file.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

cores() { getconf _NPROCESSORS_ONLN; }

# need GROUP...: installs the missing Debian packages of those groups in packages.txt.
need() {
    local wanted missing=() package as_root=()
    mapfile -t wanted < <(awk -v groups=" $* " 'index(groups, " " $1 " ") { print $2 }' "$root/scripts/packages.txt")
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. Upright needs your system's versions of these Debian packages:" >&2
        echo "  ${wanted[*]}" >&2
        return
    fi
    for package in "${wanted[@]}"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing with apt: ${missing[*]}" >&2
    if ((EUID != 0)); then
        command -v sudo >/dev/null || { echo "There is no sudo here: install them as root, then try again." >&2; exit 1; }
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# The tools that check the web page. A Node.js from elsewhere is as good as Debian's.
need_node_packages() {
    command -v npm >/dev/null || need node
    [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] || npm ci --prefix "$root" --silent >&2
}

# configure PRESET [CMAKE OPTION...]
configure() {
    cmake -S "$root" --preset "$@" --log-level=WARNING >/dev/null
}

# build PRESET TARGET [CMAKE OPTION...]
build() {
    if (($# > 2)) || [[ ! -f $root/build/$1/build.ninja ]]; then configure "$1" "${@:3}"; fi
    cmake --build "$root/build/$1" --target "$2" --parallel "$(cores)"
}
