#!/usr/bin/python3
"""Remakes src/draw/fonts/upright12.glyphs, a renamed subset of the Fusion Pixel 12px font.

It holds Latin, Greek, Cyrillic, kana, symbols, the everyday Chinese, Japanese and Korean characters (level 1 of GB
2312, Big5 and JIS X 0208, and the Hangul of KS X 1001), and every character of every .po file in the tree.
font_letters.py makes the letters that Fusion Pixel lacks. Needs python3-pil, and npm to fetch the font once.

Each glyph is 27 bytes, little-endian: its code point (2), its advance, plus 128 for a Japanese form (1), and 12 columns
(2 each) whose lowest bit is the top row. Glyphs are in order of code point, with a Japanese form after the usual one.
"""
import struct
import subprocess
import sys
import tarfile
from pathlib import Path
from typing import Optional

from PIL import Image, ImageDraw, ImageFont

from font_letters import Glyph, letter

ROOT = Path(__file__).resolve().parent.parent
OUTPUT = ROOT / "src/draw/fonts/upright12.glyphs"
DOWNLOADS = ROOT / "build/font"
VERSION = "5.3.0"

COLUMNS, ROWS, BASELINE = 12, 16, 13
JAPANESE_FORM = 128
RANGES = [(0x20, 0x7E), (0xA0, 0x17F), (0x391, 0x3C9), (0x400, 0x45F), (0x2010, 0x203B), (0x20AC, 0x20AC),
          (0x2122, 0x2122), (0x2190, 0x2199), (0x25A0, 0x25CF), (0x2605, 0x2606), (0x2660, 0x266B), (0x3000, 0x301F),
          (0x3041, 0x30FF), (0xFF01, 0xFF5E), (0x386, 0x390), (0x3CA, 0x3CE), (0x218, 0x21B), (0x1EA0, 0x1EF9)]
SYMBOLS = "−∞≈≠≤≥✓￥№"
LETTERS = "ƏəƠơƯưҐґҒғҚқҢңҮүҰұҲҳҶҷҺһӘәӢӣӨөӮӯẀẁẂẃẄẅ\u02bb\u02bc\u2007\u2009"
# The font makes these as wide as a Chinese character, which leaves holes in English.
NARROWED = "‘’“”·"


def load_font(variant: str) -> ImageFont.FreeTypeFont:
    name = f"fusion-pixel-12px-proportional-{variant}"
    archive = DOWNLOADS / f"fontsource-{name}-{VERSION}.tgz"
    if not archive.exists():
        DOWNLOADS.mkdir(parents=True, exist_ok=True)
        subprocess.run(["npm", "pack", "--silent", f"@fontsource/{name}@{VERSION}"], cwd=DOWNLOADS, check=True)
    with tarfile.open(archive) as package:
        font = package.extractfile(f"package/files/{name}-latin-400-normal.woff")
        return ImageFont.truetype(font, COLUMNS, layout_engine=ImageFont.Layout.BASIC)


def render(font: ImageFont.FreeTypeFont, character: str) -> Glyph:
    image = Image.new("L", (COLUMNS, ROWS))
    ImageDraw.Draw(image).text((0, BASELINE), character, 255, font, anchor="ls")
    pixels = image.tobytes()
    columns = [sum(1 << y for y in range(ROWS) if pixels[y * COLUMNS + x]) for x in range(COLUMNS)]
    if character in NARROWED:
        inked = [x for x in range(COLUMNS) if columns[x]]
        columns = [0, *columns[inked[0]:inked[-1] + 1], 0]
        return len(columns), columns + [0] * (COLUMNS - len(columns))
    return min(round(font.getlength(character)), COLUMNS), columns


def level_one(encoding: str, last_row: int) -> set[str]:
    pairs = (bytes([row, cell]) for row in range(0xB0, last_row + 1) for cell in range(0xA1, 0xFF))
    return {character for pair in pairs for character in pair.decode(encoding, "ignore")}


def big5_level_one() -> set[str]:
    pairs = (code.to_bytes(2, "big") for code in range(0xA440, 0xC67F))
    return {character for pair in pairs for character in pair.decode("big5", "ignore") if character >= "\u4e00"}


def translated(pattern: str) -> set[str]:
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", pattern]
    paths = [ROOT / name for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0") if name]
    return {each for path in paths if path.exists() for each in path.read_text("utf-8-sig") if each > " "}


def record(character: str, glyph: Glyph, flags: int = 0) -> bytes:
    return struct.pack(f"<HB{COLUMNS}H", ord(character), glyph[0] + flags, *glyph[1])


def main() -> None:
    chinese_font, japanese_font, traditional_font = load_font("sc"), load_font("jp"), load_font("tc")
    box = render(chinese_font, "\uffff")
    needed = translated("*.po")
    shared = {chr(code) for first, last in RANGES for code in range(first, last + 1)} | set(SYMBOLS + LETTERS)
    chinese = shared | level_one("gb2312", 0xD7) | needed
    japanese = shared | level_one("euc_jp", 0xCF) | translated("*ja.po")

    def find(character: str) -> Optional[Glyph]:
        font = chinese_font if character in chinese else japanese_font if character in japanese else traditional_font
        glyph = render(font, character)
        return None if glyph == box else glyph

    records, lacking = [], ""
    for character in sorted(chinese | japanese | big5_level_one() | level_one("euc_kr", 0xC8)):
        glyph = letter(character, find)
        if not glyph or ord(character) > 0xFFFF:
            lacking += character if character in needed else ""
            continue
        records.append(record(character, glyph))
        if character in japanese and (form := render(japanese_font, character)) not in (glyph, box):
            records.append(record(character, form, JAPANESE_FORM))
    OUTPUT.write_bytes(b"".join(records))
    print(f"Wrote {len(records)} glyphs to {OUTPUT.relative_to(ROOT)}")
    if lacking:
        sys.exit(f"The font has no glyph for these, so a .po file must do without them: {lacking}")


if __name__ == "__main__":
    main()
