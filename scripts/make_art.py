#!/usr/bin/python3
"""Makes the games' generated pictures from their sources. docs/art.md lists both. Needs python3-pil.

A picture is written only if its pixels would change, so another version of Pillow or zlib alters no file.
"""
import argparse
import re
import sys
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT / "games/snake/art"))
sys.path.append(str(ROOT / "examples/platformer/art"))

import platformer_pictures  # noqa: E402
from shapes import render  # noqa: E402
from things import SIZES, THINGS  # noqa: E402
from touch_ups import touch_up  # noqa: E402

Color = tuple[int, ...]
CLEAR: Color = (0, 0, 0, 0)

# Each variant swaps the master's ramp of colours for its own. The letters are those of docs/drawing.md.
TANK_RAMPS = {"amber": "UoOY", "green": "fgGL", "blue": "NbBA", "pink": "pMKW"}
SHIP_RAMPS = {"blue": "NbBA", "amber": "UoOY"}
BULLET_RAMPS = {"red": "rRx", "gold": "oOY", "green": "gGL", "cyan": "cCA", "blue": "bBA", "pink": "PMK"}

# The heights of Hopper's slopes at their left and right, as level.tmx gives them to the game.
HOPPER_SLOPES = [(0, 1), (1, 0), (0, 0.5), (0.5, 1), (1, 0.5), (0.5, 0)]
HOPPER_PLANK = ["tttttttttttttttU",
                "oUoooooooooooUou",
                "UUUUUoUUUUoUUUUu",
                "uuuuuuuuuuuuuuuu",
                "......uUUu......",
                ".......uu......."]


def read_palette() -> dict[str, Color]:
    header = (ROOT / "include/upright/draw/color.hpp").read_text(encoding="utf-8")
    entries = re.findall(r"= rgb\(0x(\w{6})\); +// (\w)$", header, re.MULTILINE)
    return {".": CLEAR} | {letter: (*bytes.fromhex(digits), 255) for digits, letter in entries}


PALETTE = read_palette()


def colors_of(letters: str) -> list[Color]:
    for letter in letters:
        if letter not in PALETTE:
            raise SystemExit(f'"{letter}" is not a letter of the palette in docs/drawing.md')
    return [PALETTE[letter] for letter in letters]


def picture(size: tuple[int, int], colors: list[Color]) -> Image.Image:
    return Image.frombytes("RGBA", size, b"".join(bytes(color) for color in colors))


def load(path: Path) -> Image.Image:
    """Reads any kind of PNG. Clear pixels lose whatever colour a paint program left in them."""
    try:
        with Image.open(path) as stored:
            image = stored.convert("RGBA")
    except OSError as error:
        raise SystemExit(f"{path}: {error.strerror or 'not a picture that can be read'}") from error
    return picture(image.size, [color if color[3] else CLEAR for color in image.getdata()])


def save(image: Image.Image, path: Path) -> None:
    """Writes an indexed PNG if the colours fit, because the web page carries these files."""
    distinct: set[Color] = set(image.getdata())
    colors = sorted(distinct, key=lambda color: color[::-1])
    if len(colors) <= 256:
        indexed = Image.frombytes("P", image.size, bytes(colors.index(color) for color in image.getdata()))
        indexed.putpalette([part for color in colors for part in color], "RGBA")
        image = indexed
    image.save(path, "PNG", optimize=True)


def frames_of(folder: str, sheet: str) -> list[Image.Image]:
    """Cuts up the PNG of a sheet, such as "tiles.12x12.png" for "tiles", row by row."""
    paths = list((ROOT / folder).glob(f"{sheet}.*x*.png"))
    if len(paths) != 1:
        raise SystemExit(f"{folder}: expected one file named {sheet}.WxH.png, but found {len(paths)}")
    width, height = (int(side) for side in paths[0].suffixes[0][1:].split("x"))
    image = load(paths[0])
    if image.width % width or image.height % height:
        raise SystemExit(f"{paths[0]}: {image.width} x {image.height} cannot be cut into frames of {width} x {height}")
    return [image.crop((x, y, x + width, y + height))
            for y in range(0, image.height, height) for x in range(0, image.width, width)]


def side_by_side(frames: list[Image.Image]) -> Image.Image:
    width, height = frames[0].size
    strip = Image.new("RGBA", (width * len(frames), height))
    for index, frame in enumerate(frames):
        strip.paste(frame, (index * width, 0))
    return strip


def variants(frames: list[Image.Image], ramps: dict[str, str], master: str) -> Image.Image:
    """Repeats the frames, which are painted in the ramp named `master`, once in each ramp."""
    strip = side_by_side(frames)
    swaps = [dict(zip(colors_of(ramps[master]), colors_of(ramp), strict=True)) for ramp in ramps.values()]
    return side_by_side([picture(strip.size, [swap.get(color, color) for color in strip.getdata()]) for swap in swaps])


def snake_things(size: int) -> Image.Image:
    things = {name: [render(layers, size) for layers in frames] for name, frames in THINGS.items()}
    touch_up(things, size)
    letters = ["".join(frame[x, y] for y in range(size) for x in range(size))
               for frames in things.values() for frame in frames]
    return side_by_side([picture((size, size), colors_of(frame)) for frame in letters])


def snake_frame_names() -> str:
    heading = "# scripts/make_art.py makes this file and the PNGs beside it from ../art/things.py.\n"
    names = "".join(f"    {name} {len(frames)}\n" for name, frames in THINGS.items())
    return heading + "".join(f"\nframes things{size}\n{names}" for size in SIZES)


def tanks_brushes(player: Image.Image) -> list[Image.Image]:
    """The buttons of the stage editor, in the first theme, as games/tanks/assets/frames.art names them."""
    tiles, trees, grounds, base, enemies = (
        frames_of("games/tanks/assets", sheet) for sheet in ["tiles", "trees", "grounds", "base", "enemies"])

    def block(parts: list[Image.Image], places: list[tuple[int, int]]) -> Image.Image:
        brush = Image.new("RGBA", player.size)
        for part, place in zip(parts, places, strict=True):
            brush.paste(part, place, part)
        return brush

    quarters = [(x, y) for y in [0, tiles[0].height] for x in [0, tiles[0].width]]
    brick, steel, ice, water = tiles[0:4], tiles[4:8], tiles[9], tiles[11]
    forest = block([trees[0]] * 4, [(-3, -3), (8, -3), (-3, 7), (7, 7)])
    terrain = [block(cells, quarters) for cells in [brick, steel, [water] * 4, [ice] * 4]]
    return [grounds[1], *terrain, forest, base[1], player, enemies[0]]


def tanks_tileset(brushes: list[Image.Image]) -> Image.Image:
    """What Tiled shows: one cell of each terrain, and the base, the start and the enemy at half size."""
    side = brushes[0].width // 2
    terrain = [brush.crop((0, 0, side, side)) for brush in brushes[1:6]]
    markers = [picture((side, side), [brush.getpixel((2 * x, 2 * y)) for y in range(side) for x in range(side)])
               for brush in brushes[6:]]
    return side_by_side(terrain + markers)


def hopper_ground() -> Image.Image:
    """Each slope with the tile that goes under it, cut from the level ground, and then a plank."""
    tiles = load(ROOT / "examples/hopper/assets/tiles.png")
    side = tiles.height
    sheet = Image.new("RGBA", (side * (len(HOPPER_SLOPES) + 1), 2 * side))
    for index, (left, right) in enumerate(HOPPER_SLOPES):
        for x in range(side):
            top = int(side * (1 - left) - (right - left) * (x + 0.5))
            for y in range(top, 2 * side):
                depth = y - top
                source = (x, depth) if depth < side else (side + x, y % side)
                sheet.putpixel((index * side + x, y), tiles.getpixel(source))
    plank = picture((side, len(HOPPER_PLANK)), colors_of("".join(HOPPER_PLANK)))
    sheet.paste(plank, (sheet.width - side, 0))
    return sheet


def generated() -> dict[str, Image.Image | str]:
    """Gives what each generated file should hold."""
    tank = frames_of("games/tanks/art", "amber-player")
    brushes = tanks_brushes(tank[0])
    ships, bullets, globe = (
        frames_of("games/barrage/art", sheet) for sheet in ["amber-ships", "red-bullets", "red-globe"])
    files: dict[str, Image.Image | str] = {
        "examples/hopper/assets/ground.png": hopper_ground(),
        "games/barrage/assets/bullets.14x16.png": variants(bullets, BULLET_RAMPS, master="red"),
        "games/barrage/assets/globes.24x24.png": variants(globe, BULLET_RAMPS, master="red"),
        "games/barrage/assets/ships.26x26.png": variants(ships, SHIP_RAMPS, master="amber"),
        "games/snake/assets/frames.art": snake_frame_names(),
        "games/tanks/assets/brushes.24x24.png": side_by_side(brushes),
        "games/tanks/assets/players.24x24.png": variants(tank, TANK_RAMPS, master="amber"),
        "games/tanks/assets/stages/tanks-tiles.png": tanks_tileset(brushes),
    }
    for size in SIZES:
        files[f"games/snake/assets/things{size}.{size}x{size}.png"] = snake_things(size)
    for name, (extent, letters) in platformer_pictures.pictures().items():
        files[f"examples/platformer/assets/{name}"] = picture(extent, colors_of(letters))
    return files


def holds(path: Path, content: Image.Image | str) -> bool:
    if not path.exists():
        return False
    return bool(content == (path.read_text(encoding="utf-8") if isinstance(content, str) else load(path)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--check", action="store_true", help="write nothing, and fail if a file is out of date")
    choice.add_argument("--things", type=int, metavar="SIZE", help="write Snake's things at any size to build/")
    arguments = parser.parse_args()

    if arguments.things is not None:
        if not 8 <= arguments.things <= 256:
            parser.error("SIZE must be from 8 to 256")
        preview = ROOT / f"build/things{arguments.things}.png"
        preview.parent.mkdir(exist_ok=True)
        save(snake_things(arguments.things), preview)
        print(f"Wrote {preview}")
        return 0

    stale = {name: content for name, content in generated().items() if not holds(ROOT / name, content)}
    for name, content in stale.items():
        if arguments.check:
            print(f"{name} is not what its source gives. Edit the source that docs/art.md names, "
                  "and run scripts/make_art.py.", file=sys.stderr)
            continue
        if isinstance(content, str):
            (ROOT / name).write_text(content, encoding="utf-8")
        else:
            save(content, ROOT / name)
        print(f"Wrote {name}")
    return 1 if stale and arguments.check else 0


if __name__ == "__main__":
    sys.exit(main())
