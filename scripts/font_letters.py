"""Makes the Latin and Cyrillic letters that the source font lacks, from letters that it has and pixels typed here."""
import unicodedata
from typing import Callable, Optional

Glyph = tuple[int, list[int]]
Finder = Callable[[str], Optional[Glyph]]

# Capitals fill the rows from 4 to 12, and small letters those from 7 to 12.
FIRST_BELOW = 13

# Each picture is its rows, from the top, with spaces between them.
ABOVE = {"\u0300": "#.. .#.", "\u0301": "..# .#.", "\u0302": ".#. #.#", "\u0303": ".##.# #..#.", "\u0304": "###",
         "\u0306": "#...# .###.", "\u0307": "#", "\u0308": "#.#", "\u0309": "##. ..# .#.", "\u030a": ".#. #.# .#.",
         "\u030b": "..#.# .#.#.", "\u030c": "#.# .#."}
BELOW = {"\u0323": ". #", "\u0326": "... .#. #..", "\u0327": ".#. #..", "\u0331": "... ###"}
OGONEK, HORN = "\u0328", "\u031b"

SAME_AS = dict(zip("ЅІЈѕіјҺһӘәӨөҮ\u2007\u2009\u202f\u02bb\u02bc", "SIJsijhhƏəƟɵY   ‘’"))
# A letter, and the column, the row and the picture of what is added to it.
EXTENDED = {"ł": ("l", 0, 7, "..# .#. #.."), "Ł": ("L", 0, 7, "..# .#."), "ď": ("d", 6, 4, "# #"),
            "ľ": ("l", 3, 4, "# #"), "Ľ": ("L", 3, 4, "# #"), "ť": ("t", 3, 3, "# #"), "ģ": ("g", 2, 4, ".# #."),
            "ħ": ("h", 0, 5, "###"), "Ħ": ("H", 0, 6, "######"), "ћ": ("h", 0, 5, "###"), "ђ": ("ћ", 3, 13, ".# #."),
            "ґ": ("г", 3, 5, "# #"), "Ґ": ("Г", 4, 2, "# #"), "ғ": ("г", 0, 10, "###"), "Ғ": ("Г", 0, 8, "###"),
            "қ": ("к", 5, 12, "# # #"), "Қ": ("К", 6, 12, "# # #"), "ң": ("н", 5, 12, "# # #"),
            "Ң": ("Н", 6, 12, "# # #"), "ҳ": ("х", 5, 12, "# # #"), "Ҳ": ("Х", 7, 12, "# # #"),
            "ҷ": ("ч", 5, 12, "# # #"), "Ҷ": ("Ч", 6, 12, "# # #"), "ɵ": ("o", 0, 9, "#####"),
            "Ɵ": ("O", 0, 8, "#######"), "ұ": ("ү", 1, 13, "###"), "Ұ": ("Y", 1, 10, "#####"),
            "ỵ": ("y", 4, 14, "#")}
# The top row, and the picture.
TYPED = {"ı": (7, "##. .#. .#. .#. .#. ###"), "ȷ": (7, ".## ..# ..# ..# ..# ..# ..# ##."),
         "є": (7, ".###. #...# ###.. #.... #...# .###."),
         "Є": (4, "..###. .#...# #..... #..... ####.. #..... #..... .#...# ..###."),
         "љ": (7, ".###.... .#.#.... .#.####. .#.#...# .#.#...# #..####."),
         "Љ": (4, ".####.... .#..#.... .#..#.... .#..#.... .#..####. .#..#...# .#..#...# .#..#...# #...####."),
         "њ": (7, "#..#.... #..#.... #######. #..#...# #..#...# #..####."),
         "Њ": (4, "#...#.... #...#.... #...#.... #...#.... ########. #...#...# #...#...# #...#...# #...####."),
         "џ": (7, "#...# #...# #...# #...# #...# ##### ..#.. ..#.."),
         "Џ": (4, "#.....# " * 8 + "####### ...#... ...#..."),
         "Ћ": (4, "#####.. ..#.... ..#.... ..####. ..#...# ..#...# ..#...# ..#...# ..#...#"),
         "Ђ": (4, "#####.. ..#.... ..#.... ..####. ..#...# ..#...# ..#...# ..#...# ..#.##."),
         "ə": (7, ".###. #...# ....# ##### #...# .###."),
         "Ə": (4, "..###.. .#...#. ......# ......# ####### #.....# #.....# .#...#. ..###.."),
         "ү": (7, "#...# #...# #...# .#.#. .#.#. ..#.. ..#.. ..#.."),
         "œ": (7, ".###.###. #...#...# #...##### #...#.... #...#...# .###.###."),
         "Œ": (4, ".######## #...#.... #...#.... #...#.... #...####. #...#.... #...#.... #...#.... .########"),
         "ŋ": (7, "#.##. ##..# #...# #...# #...# #...# ....# ..##.")}
WITHOUT_DOT = {"i": "ı", "і": "ı", "j": "ȷ"}


def stamped(glyph: Glyph, left: int, top: int, picture: str) -> Glyph:
    advance, columns = glyph[0], list(glyph[1])
    for y, row in enumerate(picture.split(), top):
        for x, pixel in enumerate(row, max(left, 0)):
            if pixel == "#":
                columns[x] |= 1 << y
                advance = max(advance, x + 2)
    return advance, columns


def with_mark(glyph: Glyph, mark: str, crowded: bool) -> Optional[Glyph]:
    """A crowded mark leaves no gap over its letter, so that another fits over it."""
    inked = [x for x, column in enumerate(glyph[1]) if column]
    top = min((column & -column).bit_length() - 1 for column in glyph[1] if column)
    if mark == OGONEK:
        return stamped(glyph, inked[-1] - 1, FIRST_BELOW, "#. ##")
    if mark == HORN:
        return stamped(glyph, inked[-1], top - 1, ".# ##")
    picture = ABOVE.get(mark) or BELOW.get(mark)
    if not picture:
        return None
    rows = picture.split()
    left = (inked[0] + inked[-1] + 1 - len(rows[0])) // 2
    if mark in BELOW:
        return stamped(glyph, left, FIRST_BELOW, picture)
    return stamped(glyph, left, max(top - len(rows) - (0 if crowded else 1), 0), picture)


def composed(character: str, find: Finder) -> Optional[Glyph]:
    base, *marks = list(unicodedata.normalize("NFD", character))
    if not marks:
        return None
    above = [mark for mark in marks if mark in ABOVE]
    glyph = letter(WITHOUT_DOT.get(base, base) if above else base, find)
    for mark in marks:
        crowded = base.isupper() and (len(above) > 1 or HORN in marks)
        glyph = glyph and with_mark(glyph, mark, crowded)
    return glyph


def letter(character: str, find: Finder) -> Optional[Glyph]:
    """The source font's own glyph, which `find` gives, or else one that is made here, or None."""
    if own := find(character):
        return own
    if character in SAME_AS:
        return letter(SAME_AS[character], find)
    if character in TYPED:
        return stamped((0, [0] * 12), 0, *TYPED[character])
    if character in EXTENDED:
        base, left, top, picture = EXTENDED[character]
        glyph = letter(base, find)
        return glyph and stamped(glyph, left, top, picture)
    return composed(character, find)
