# shellcheck shell=bash
# Fetches the source of a library, for builds that cannot use the system's compiled copy. It needs common.sh.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/upright

# source_lists FOLDER: copies the system's apt lists there, changed to name source packages.
source_lists() {
    local list
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [[ -f $list ]] || continue
        sed -E -e '/^\s*deb-src\s/d' -e 's/^\s*deb\s/deb-src /' -e 's/^Types:.*/Types: deb-src/' "$list" \
            >"$1/${list##*/}"
    done
}

# download_source PACKAGE FOLDER: apt works on lists of its own here, so this needs no root and changes no setting.
download_source() (
    work=$(mktemp -d "$2.XXXXXX") || exit 1
    trap 'rm -rf "$work"' EXIT
    cd "$work" && mkdir -p parts lists/partial download && source_lists parts || exit 1
    apt=(apt-get -qq -o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$work/parts"
        -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work")
    # An update fails if any one archive does, though another may well have the package.
    "${apt[@]}" update >log 2>&1 || true
    if ! (cd download && "${apt[@]}" source --only-source "$1") >>log 2>&1; then
        cat log >&2
        exit 1
    fi
    # Another build may have fetched it in the meantime.
    mv --no-target-directory download/*/ "$2" 2>/dev/null || [[ -d $2 ]]
)

# source_of PACKAGE: prints the folder that holds the source of that Debian source package, fetching it at first use.
# UPRIGHT_SOURCE_PACKAGE, as in UPRIGHT_SOURCE_ZLIB, names a folder to use instead.
source_of() {
    local setting folder=$cache/$1-source
    setting=UPRIGHT_SOURCE_$(printf %s "$1" | tr '[:lower:]' '[:upper:]' | tr -c '[:alnum:]' _)
    if [[ -n ${!setting:-} ]]; then
        [[ -d ${!setting} ]] || { echo "$setting is ${!setting}, which is no folder." >&2; return 1; }
        (cd "${!setting}" && pwd)
        return
    fi
    if [[ ! -d $folder ]] && command -v apt-get >/dev/null; then
        need sources
        echo "Fetching the source of $1 with apt into $folder" >&2
        mkdir -p "$cache"
        download_source "$1" "$folder" || true
    fi
    if [[ ! -d $folder ]]; then
        echo "This build needs the source of $1, and cannot get it with apt. Unpack it, and set $setting to its folder." >&2
        return 1
    fi
    echo "$folder"
}
