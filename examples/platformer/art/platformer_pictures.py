"""The source of the platformer's tileset and backdrops. scripts/make_art.py writes what `pictures` gives.

A picture here is a grid of the palette's letters, as in an .art file.
"""
import itertools
import math

from PIL import Image, ImageDraw

TILE = 16
COLUMNS = 16
# The heights of the slopes at their left and right, as tiles.tsx gives them to the game.
SLOPES = [(0, 1), (1, 0), (0, 0.5), (0.5, 1), (1, 0.5), (0.5, 0)]
AROUND = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
# Each kind of ground has the colours of its top, from the surface down, and of its stones, from light to dark.
GROUNDS = {"turf": ("LGGgf", "tUumn"), "rock": ("wvvSi", "vSsin")}
STONES = [(3, 2), (11, 4), (6, 9), (14, 11), (1, 13), (9, 14)]

Air = frozenset[tuple[int, int]]


class Picture:
    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("L", (width, height), ord("."))
        self.pen = ImageDraw.Draw(self.image)

    def dot(self, x: int, y: int, letter: str) -> None:
        self.pen.point((x, y), ord(letter))

    def box(self, x: int, y: int, width: int, height: int, letter: str) -> None:
        self.pen.rectangle((x, y, x + width - 1, y + height - 1), ord(letter))

    def disc(self, x: int, y: int, radius: int, letter: str) -> None:
        for dx, dy in itertools.product(range(-radius, radius + 1), repeat=2):
            if dx * dx + dy * dy <= radius * radius + radius // 2:
                self.dot(x + dx, y + dy, letter)

    def at(self, x: int, y: int) -> str:
        inside = 0 <= x < self.image.width and 0 <= y < self.image.height
        return chr(self.image.getpixel((x, y))) if inside else "."


def noise(x: int, y: int = 0) -> int:
    """A number from 0 to 255 that depends only on the place."""
    mixed = (x * 374761393 + y * 668265263 + 97) % 2**32
    return ((mixed ^ mixed >> 13) * 1274126177 % 2**32) >> 24


def typed(rows: str, top: int | None = None) -> Picture:
    """One tile, whose rows stand on its bottom edge unless `top` is given."""
    lines = rows.split()
    tile = Picture(TILE, TILE)
    for y, line in enumerate(lines, TILE - len(lines) if top is None else top):
        for x, letter in enumerate(line):
            tile.dot(x, y, letter)
    return tile


def stone_at(x: int, y: int) -> int:
    """The shade of a pattern of stones that repeats with each tile: 1 is lit, 2 is plain and 3 is a crack."""
    offsets = [((x - sx + 8) % TILE - 8, (y - sy + 8) % TILE - 8) for sx, sy in STONES]
    first, second = sorted(offsets, key=lambda offset: math.hypot(*offset))[:2]
    if math.hypot(*second) - math.hypot(*first) < 1:
        return 3
    return 1 if first[0] + 2 * first[1] < 1 else 2


def ground_letter(kind: str, x: int, y: int, depth: float, inside: float) -> str:
    """The ground at a depth below its top, and a distance from the air. It darkens towards its middle."""
    top, stones = GROUNDS[kind]
    fringe = [0, 1, 2, 1, 0, 0, 1, 0, 1, 2, 2, 1, 0, 1, 1, 0][x] if kind == "turf" else 0
    if depth < len(top) + fringe:
        return top[max(int(depth) - fringe, min(int(depth), 1))]
    if inside < 1:
        return stones[3]
    if inside >= 15:
        return "k" if stone_at(x, y) == 3 and noise(x // 3, y // 3) < 150 else "n"
    darker = 0 if inside < 9 else 1 if inside < 13 else 2
    return stones[min(stone_at(x, y) + darker, 4)]


def block(kind: str, air: Air) -> Picture:
    """A whole tile, with air in those of the eight cells around it."""
    tile = Picture(TILE, TILE)
    for x, y in itertools.product(range(TILE), repeat=2):
        gap_x, gap_y = {-1: x, 0: 0, 1: TILE - 1 - x}, {-1: y, 0: 0, 1: TILE - 1 - y}
        if any({(dx, 0), (0, dy)} <= air and gap_x[dx] + gap_y[dy] < 2 for dx in (-1, 1) for dy in (-1, 1)):
            continue
        inside = min((math.hypot(gap_x[dx], gap_y[dy]) + (0 if dy < 0 else 5 * min(1, gap_x[dx] + gap_y[dy]))
                      for dx, dy in air), default=99)
        tile.dot(x, y, ground_letter(kind, x, y, y if (0, -1) in air else 99, inside))
    return tile


def slope(kind: str, left: float, right: float, below: int) -> Picture:
    """A slope, or with `below` at 1 the tile that goes under it."""
    tile = Picture(TILE, TILE)
    for x, y in itertools.product(range(TILE), repeat=2):
        depth = y + TILE * below - int(TILE * (1 - left) - (right - left) * (x + 0.5))
        if depth >= 0:
            tile.dot(x, y, ground_letter(kind, x, y, depth, depth))
    return tile


def edges() -> list[Air]:
    """The 47 ways in which air can lie around a tile. A corner counts only if both sides beside it are ground."""
    choices = (frozenset(itertools.compress(AROUND, bits)) for bits in itertools.product((0, 1), repeat=8))
    return [air for air in choices if not any(dx and dy and {(dx, 0), (0, dy)} & air for dx, dy in air)]


def sea(frame: int) -> Picture:
    tile = Picture(TILE, TILE)
    for x in range(TILE):
        top = 3 + [0, 0, 0, 1, 1, 2, 2, 2, 2, 2, 2, 1, 1, 0, 0, 0][(x + 2 * frame) % TILE]
        for below, letter in [(0, "A"), (1, "B"), (3, "b"), (8 + x % 2, "N")]:
            tile.box(x, top + below, 1, TILE, letter)
    return tile


def plain(letter: str) -> Picture:
    return typed(" ".join([letter * TILE] * TILE))


def cave_wall() -> Picture:
    tile = Picture(TILE, TILE)
    for x, y in itertools.product(range(TILE), repeat=2):
        tile.dot(x, y, "pin"[stone_at(y, x) - 1] if stone_at(y, x) != 1 or noise(x, y) < 70 else "i")
    return tile


def pebbles() -> Picture:
    """Deep ground with two paler stones, to scatter among the plain tiles."""
    tile = block("rock", frozenset())
    tile.disc(6, 9, 2, "i")
    tile.disc(11, 4, 1, "i")
    return tile


def crown(picture: Picture, clumps: list[tuple[int, int, int]], ramp: str) -> None:
    """Clumps of leaves, lit from the top right."""
    for x, y, radius in clumps:
        for shade, letter in enumerate(ramp):
            reach = radius - 2 * shade - shade * shade // 2
            for dx, dy in itertools.product(range(-radius, radius + 1), repeat=2):
                px, py = x + dx + shade // 2, y + dy - shade - shade // 2
                if math.hypot(dx, dy) < reach - noise(px // 2, py // 2) / 110:
                    picture.dot(px, py, letter)


def tree(ramp: str) -> Picture:
    picture = Picture(48, 64)
    for y in range(30, 64):
        half = 3 + max(0, y - 58) // 2
        picture.box(24 - half, y, 2 * half, 1, "u")
        picture.box(24 + half - 2 - noise(y // 3) % 2, y, 2, 1, "U" if y > 46 else "m")
    crown(picture, [(24, 14, 14), (12, 25, 12), (35, 24, 12), (24, 29, 12), (11, 36, 8), (37, 36, 9)], ramp)
    return picture


def bush() -> Picture:
    picture = Picture(32, 16)
    crown(picture, [(16, 10, 10), (7, 14, 7), (25, 14, 7)], "fgG")
    for x, y in [(9, 11), (15, 6), (20, 10), (26, 12)]:
        picture.dot(x, y, "K")
    return picture


def window(picture: Picture, x: int, y: int) -> None:
    picture.box(x, y, 9, 10, "u")
    for dx, dy in itertools.product((1, 5), repeat=2):
        picture.box(x + dx, y + dy, 3, 3 + dy // 5, "Y" if dy == 1 else "O")


def door(picture: Picture, x: int, bottom: int) -> None:
    for radius, letter in [(7, "u"), (5, "U")]:
        picture.disc(x, bottom - 14, radius, letter)
        picture.box(x - radius, bottom - 14, 2 * radius + 1, 14, letter)
    for dx in (-2, 2):
        picture.box(x + dx, bottom - 19, 1, 19, "u")
    picture.dot(x + 4, bottom - 9, "Y")


def cottage() -> Picture:
    picture = Picture(64, 64)
    picture.box(44, 8, 7, 16, "s")
    picture.box(43, 6, 9, 3, "S")
    picture.box(6, 34, 52, 30, "t")
    picture.box(6, 36, 52, 3, "U")
    for x in (6, 31, 56):
        picture.box(x, 36, 2, 28, "u")
    for x, y in itertools.product(range(6, 58), range(59, 64)):
        picture.dot(x, y, "vSs"[stone_at(x, y) - 1])
    for y in range(14, 37):
        inset = (36 - y) // 2
        for x in range(inset, 64 - inset):
            seam = y % 4 == 0 or (x + y // 4 * 3) % 6 == 0
            picture.dot(x, y, "m" if seam else "R" if y % 4 == 1 and noise(x // 3, y) < 130 else "r")
    door(picture, 19, 64)
    window(picture, 40, 44)
    return picture


def lighthouse() -> Picture:
    picture = Picture(48, 112)
    for y in range(36, 112):
        half = 11 + (y - 36) // 11
        ramp = "Svww" if y > 104 else "mrRx" if (y - 36) // 14 % 2 else "SvwW"
        for x in range(-half, half):
            across = (x + half) / (2 * half)
            picture.dot(24 + x, y, ramp[(across > 0.12) + (across > 0.36) + (0.66 < across < 0.84)])
    picture.box(15, 15, 18, 18, "n")
    for x in (16, 22, 28):
        picture.box(x, 16, 4, 16, "s")
    picture.disc(24, 23, 3, "v")
    for y in range(5, 16):
        picture.box(24 - (y - 3), y, 2 * (y - 3), 1, "m" if y == 15 else "r")
        picture.box(25, y, max(1, y - 7), 1, "m" if y == 15 else "R")
    picture.box(23, 1, 2, 4, "O")
    picture.box(8, 33, 32, 2, "S")
    picture.box(10, 35, 28, 2, "i")
    picture.box(8, 27, 32, 1, "v")
    for x in range(8, 41, 5):
        picture.box(x + x // 24, 27, 1, 6, "v")
    for y in (52, 70):
        picture.box(22, y, 4, 7, "n")
    return picture


def small_tiles() -> dict[str, Picture]:
    return {
        "plank": typed("tttttttttttttttU oUoooooooooooUou UUUUUUoUUUUUUUUu uuuuuuuuuuuuuuuu .mm..........mm.", 0),
        "post": typed(" ".join(["......muUu", "......muuu", "......muUu", "......muUu"] * 4)),
        "thorns": typed("""..W.......W..... ..K...W...K...W. .KM...K..KM...K. .KM..KM..KMP.KM. .MMP.KMP.MMP.KMP
                           KMPP.MMPKMPPKMPP MPPpMMPpMPPpMPPp PPppPPppPPppPPpp pnppnpppnpppnppn"""),
        "deep": plain("N"),
        "wall": cave_wall(),
        "grass": typed("...G.......L.... .L.G..G....G..G. .G.gG.g..G.g.Gg. .gGgg.g..gGg.gg."),
        "flowers": typed("...K............ ..KYK......W.... ...K......WOW... ...g..G....W.... .G.gG.g....g.G.. "
                         ".gGgg.g...Gg.g.."),
        "fence": typed("..t.......t..... .tUu.....tUu.... .tUu.....tUu.... UtUuUUUUUtUuUUUU utUuuuuuutUuuuuu "
                       ".tUu.....tUu.... UtUuUUUUUtUuUUUU utUuuuuuutUuuuuu .tUu.....tUu.... .UUu.....UUu...."),
        "crystal": typed("......C......... .....CWc........ .....CCc........ .....CCc...C.... ..C..CCc..CWc... "
                         "..CC.CCc..CCc... ..cCcCcc.CCc.... ...cccccNccc...."),
        "vine": typed("...g......g..... ...gG.....g..... ..Gg.....Gg..... ...g......gG.... ...gG.....g..... "
                      "...g............ ..Gg............ ...g............ ...G............", 0),
        "drip": typed(".isSSsi...isSi.. ..sSSi.....sS... ..isSi.....is... ...sS.......s... ...ss........... "
                      "...is........... ....s...........", 0),
        "pebbles": pebbles(),
    }


def tileset() -> tuple[Picture, dict[object, int]]:
    """Gives the sheet, and the number of each tile in it. A large picture has the number of its top-left tile."""
    tiles: dict[object, Picture] = {}
    for kind in GROUNDS:
        tiles |= {(kind, air): block(kind, air) for air in edges()}
        tiles |= {(kind, ends, below): slope(kind, *ends, below) for below in (0, 1) for ends in SLOPES}
    tiles |= {("sea", frame): sea(frame) for frame in range(8)}
    tiles |= {name: tile for name, tile in small_tiles().items()}
    numbers = {key: number for number, key in enumerate(tiles)}
    first = -(-len(tiles) // COLUMNS) * COLUMNS
    large = {"lighthouse": (0, lighthouse()), "cottage": (3, cottage()), "oak": (7, tree("fgGL")),
             "maple": (10, tree("mroO")), "shade": (13, tree("nffg")), "bush": (3 + 4 * COLUMNS, bush())}
    for name, (offset, picture) in large.items():
        tiles[name], numbers[name] = picture, first + offset
    sheet = Picture(COLUMNS * TILE, (first // COLUMNS + 7) * TILE)
    for key, picture in tiles.items():
        sheet.image.paste(picture.image, (numbers[key] % COLUMNS * TILE, numbers[key] // COLUMNS * TILE))
    return sheet, numbers


def sky() -> Picture:
    """Bands of dusk that are dithered into each other, with stars and a moon."""
    picture = Picture(320, 180)
    bands = [(0, "n"), (22, "N"), (52, "p"), (82, "P"), (102, "M"), (114, "x"), (124, "O")]
    for x, y in itertools.product(range(320), range(180)):
        dithered = y + [0, 4, 6, 2][x % 2 + y % 2 * 2]
        picture.dot(x, y, [letter for top, letter in bands if top <= dithered][-1])
    for star in range(70):
        picture.dot(noise(star, 1) * 5 // 4, noise(star, 2) * 80 // 256, "SvSW"[star % 4])
    picture.disc(196, 30, 9, "w")
    picture.disc(197, 29, 8, "W")
    for x, y, radius in [(193, 28, 2), (200, 33, 1), (199, 25, 1)]:
        picture.disc(x, y, radius, "w")
    return picture


def islands() -> Picture:
    """Clouds and far islands over the sea, whose horizon is at row 70."""
    picture = Picture(480, 150)
    for x, y, length in [(20, 22, 70), (150, 40, 54), (250, 10, 84), (380, 32, 66)]:
        for row, (start, end, letter) in enumerate([(30, 55, "P"), (18, 70, "P"), (8, 88, "P"), (0, 100, "M")]):
            picture.box(x + length * start // 100, y + 2 * row, length * (end - start) // 100, 2 - row // 3, letter)
    for middle, half, height in [(60, 58, 26), (112, 36, 14), (330, 70, 34), (272, 30, 12), (400, 40, 17)]:
        for dx in range(-half, half):
            top = 70 - height * (half - abs(dx)) // half + noise((middle + dx) // 4) % 3
            picture.box(middle + dx, top, 1, 80, "p")
            if dx > 0:
                picture.box(middle + dx, top, 1, 1 + (half - dx) // 12 + noise(dx // 2) % 2, "P")
    for top, letter in [(70, "P"), (74, "b"), (82, "N")]:
        picture.box(0, top, 480, 80, letter)
    for glint in range(150):
        down = noise(glint, 3) ** 2 // 1100
        letter = "x" if down < 4 else "M" if down < 10 else "P" if down < 20 else "b"
        picture.box(noise(glint, 4) * 470 // 256, 70 + down, 3 + noise(glint, 5) % 8, 1, letter)
    return picture


def pines() -> Picture:
    """A wooded shore, which repeats from side to side."""
    picture = Picture(384, 150)
    for letter, base, count in [("p", 56, 17), ("i", 72, 21)]:
        for pine in range(count):
            x = pine * 384 // count + noise(pine, base) % 11
            top = base - 22 - noise(pine, base + 1) % 16 + abs((x + 3 * base) % 192 - 96) // 5
            for down, shift in itertools.product(range(60), (-384, 0, 384)):
                half = down // 6 + down % 6 // 2
                picture.box(x + shift - half, top + down, 2 * half + 1, 1, letter)
        picture.box(0, base + 26, 384, 100, letter)
    return picture


def pictures() -> dict[str, tuple[tuple[int, int], str]]:
    """Gives the size and the letters of each PNG."""
    made = {"tiles.png": tileset()[0], "sky.png": sky(), "islands.png": islands(), "pines.png": pines()}
    return {name: (picture.image.size, picture.image.tobytes().decode()) for name, picture in made.items()}
