#!/usr/bin/env bash
# Does what a user of the package does, outside the checkout.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/common.sh"

need build package
build release all >/dev/null
work=$(mktemp -d --suffix " 游戏")
trap 'rm -rf "$work"' EXIT
cd "$work"
passed=0

# check WHAT COMMAND...: shows the command's output only if it fails. In the background, `set -e` holds inside it.
check() {
    "${@:2}" >"$work/log" 2>&1 &
    wait $! || { cat "$work/log"; echo "FAILED: $1"; exit 1; }
    echo "ok: $1"
    passed=$((passed + 1))
}

make_in() {
    cmake -S "$1" -B "$1/build" -G Ninja "${@:2}"
    cmake --build "$1/build" --parallel "$(cores)"
}

install_and_move() {
    cmake --install "$root/build/release" --prefix first-place
    mv first-place prefix
    ls prefix/share/{applications/upright.desktop,man/man6/upright.6,icons/hicolor/64x64/apps/upright.png,doc/upright/tutorial.md}
}

new_game() {
    prefix/bin/upright new comet | grep -F -- "-DCMAKE_PREFIX_PATH='$work/prefix'"
    make_in comet -DCMAKE_PREFIX_PATH="$work/prefix"
    ctest --test-dir comet/build --no-tests=error
    cp comet/build/comet alone
    ./alone sim comet --bot --ticks 600 --record comet.replay >recorded
    ./alone replay comet.replay --verify | cmp - recorded
}

edited_asset() {
    head -c 3000000 /dev/urandom >"comet/assets/Zoë's big file.bin"
    touch comet/assets/empty.txt
    echo "first words" >comet/assets/note.txt
    cmake --build comet/build
    echo "later words" >comet/assets/note.txt
    cmake --build comet/build | tee built
    (($(grep -c Embedding built) == 1 && $(grep -c Building built) == 1))
    grep -q "later words" comet/build/comet
    cmake --build comet/build | grep "no work to do"
}

imported_assets() {
    mkdir -p kinds/assets
    cp "$root/tests/package/kinds.cpp" kinds
    printf '%s\n' 'cmake_minimum_required(VERSION 3.25)' 'project(kinds LANGUAGES CXX)' 'find_package(Upright REQUIRED)' \
        'upright_add_game(kinds kinds.cpp ASSETS assets)' >kinds/CMakeLists.txt
    echo '{"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "tilesets": [], "layers":
        [{"type": "objectgroup", "objects": [{"name": "bat", "type": "Bat"}]}]}' >kinds/assets/level.json
    echo '{"propertyTypes": [{"name": "Bat", "type": "class", "useAs": ["object"], "members":
        [{"name": "speed", "type": "int", "value": 3}]}]}' >kinds/game.tiled-project
    echo '<map width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source=":/automap-tiles.tsx"/></map>' >kinds/assets/rules.tmx
    echo '<TextureAtlas><SubTexture name="gem.png" x="0" y="0" width="4" height="4"/></TextureAtlas>' >kinds/assets/ui.xml
    cp "$root/examples/hopper/assets/gem.png" kinds/assets/ui.png
    touch kinds/assets/{hero.psd,boom.wav,"it's [1] #2 & \$5.txt"}
    make_in kinds -DCMAKE_PREFIX_PATH="$work/prefix" | tee built
    grep "hero.psd: .* Export it as PNG" built
    grep "boom.wav: " built
    kinds/build/kinds sim --ticks 1 --screenshot kinds.png | grep '"score": 3'
    sed -i 's/"value": 3/"value": 4/' kinds/game.tiled-project
    cmake --build kinds/build
    kinds/build/kinds sim --ticks 1 | grep '"score": 4'
    cmake --build kinds/build | grep "no work to do"
    touch 'kinds/assets/say "hi".wav'
    (cmake --build kinds/build 2>&1 || true) | tr -s ' \n' ' ' | grep "rename the file whose name has 'say"
}

# Only Debian's own Python sees Debian's Pillow.
tutorial() {
    /usr/bin/python3 -B "$root/tests/package/tutorial.py" prefix/bin/upright .
}

tutorial_as_a_page() {
    cd mygame
    build/mygame sim --bot --ticks 600 --record bot.replay >recorded
    cmake --build build --target web
    need browser
    need_node_packages
    node "$root/tests/package/check_page.js" "$PWD/build/web/index.html" bot.replay | cmp - recorded
}

examples_from_the_docs() {
    cp -r prefix/share/doc/upright/examples two
    cat >two/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.25)
project(two LANGUAGES CXX)
find_package(Upright REQUIRED)
upright_add_game(hopper hopper/hopper.cpp ASSETS hopper/assets)
upright_add_game(rocks rocks.cpp)
upright_add_game(towers towers/towers.cpp ASSETS towers/assets)
END
    make_in two -DCMAKE_PREFIX_PATH="$work/prefix"
    two/build/hopper sim --keys "$root/tests/package/hopper.keys" | grep '"status": "won"'
    two/build/rocks sim --mash --check
    two/build/towers sim --keys "$root/tests/examples/towers-win.keys" | grep '"status": "won"'
}

short_error() {
    sed 's/void draw(/void paint(/' "$root/examples/first.cpp" >faulty.cpp
    if c++ -std=c++20 -fsyntax-only -Iprefix/include faulty.cpp 2>errors; then return 1; fi
    cat errors
    grep -q 'void draw(Canvas& canvas) const' errors
    (($(wc -l <errors) <= 12))
}

# Replaces find_package in a project with a fetch from a git URL.
fetch_in() {
    sed -i "s|^find_package(Upright.*|include(FetchContent)\nFetchContent_Declare(Upright GIT_REPOSITORY \"file://$work/upright.git\" GIT_TAG main)\nFetchContent_MakeAvailable(Upright)|" "$1/CMakeLists.txt"
}

collision_alone() {
    cp -r "$root/examples/collide_only" only
    make_in only -DCMAKE_PREFIX_PATH="$work/prefix"
    only/build/collide_only | grep 'hits the wall'
    if ldd only/build/collide_only | grep SDL; then return 1; fi
}

collision_alone_fetched() {
    git init --quiet --initial-branch main upright.git
    git -C "$root" ls-files -z --cached --others --exclude-standard | tar -C "$root" --null -T - -c | tar -C upright.git -x
    git -C upright.git add .
    git -C upright.git -c user.name=Test -c user.email=test@example.invalid commit --quiet -m "A copy to fetch"
    rm -r only/build
    fetch_in only
    # With Highway as the only library to be found.
    mkdir libraries
    cp "$(pkg-config --variable pcfiledir libhwy)/libhwy.pc" libraries
    PKG_CONFIG_LIBDIR=$work/libraries make_in only -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0
    only/build/collide_only | grep 'hits the wall'
}

new_game_fetched() {
    prefix/bin/upright new meteor
    fetch_in meteor
    make_in meteor -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0 -DUPRIGHT_PCH=ON
    ctest --test-dir meteor/build --no-tests=error
    [[ -z $(find meteor/build -name 'libgame_*') ]]
}

debian_package() {
    cpack --config "$root/build/release/CPackConfig.cmake" -B deb
    dpkg-deb --field deb/*.deb Depends | grep libsdl2
    dpkg-deb --extract deb/*.deb unpacked
    cd / && "$work/unpacked/usr/bin/upright" sim barrage --bot --ticks 600 | grep '"tick": 600'
}

check "it installs, and the installed folder can be moved" install_and_move
check "a new game builds from the installed package, and runs alone" new_game
check "editing an asset compiles only its own pack again" edited_asset
check "other tools' files are imported, and again when a Tiled project changes" imported_assets
check "each step of the tutorial builds as it is printed, and does what it says" tutorial
check "Hopper, Rocks and Last Slice build from the installed docs" examples_from_the_docs
check "a missing member gives a short error" short_error
check "the collision library builds alone" collision_alone
check "it is fetched from git, with no library but Highway" collision_alone_fetched
check "a new game builds from a git URL, without the cabinet's games" new_game_fetched
check "the program from the .deb runs from any folder" debian_package
check "the tutorial's game builds as a page, and plays alike there" tutorial_as_a_page
echo "$passed passed, 0 failed"
