"""Applies touch_ups.txt, which changes single pixels of a thing at one size, as hints do in a font."""
import re
from pathlib import Path

from raster import Pixel

FILE = Path(__file__).with_suffix(".txt")
LINE = re.compile(r"(\d+)\s+(\S+)\s+(\d+)((?:\s+\d+,\d+:\S>\S)+)")
CHANGE = re.compile(r"(\d+),(\d+):(\S)>(\S)")


def touch_up(things: dict[str, list[dict[Pixel, str]]], size: int) -> None:
    """Changes the frames that were rendered at `size`. Exits if a touch-up was made for some other drawing."""
    for number, line in enumerate(FILE.read_text(encoding="utf-8-sig").splitlines(), start=1):
        text = line.partition("#")[0].strip()
        if not text:
            continue
        match = LINE.fullmatch(text)
        if not match:
            raise SystemExit(f"{FILE}:{number}: expected SIZE NAME FRAME, and then changes such as 6,18:k>W")
        if int(match[1]) != size:
            continue
        name, index = match[2], int(match[3])
        if index >= len(things.get(name, [])):
            raise SystemExit(f'{FILE}:{number}: things.py has no frame {index} of "{name}"')
        frame = things[name][index]
        for x, y, before, after in CHANGE.findall(match[4]):
            if frame.get((int(x), int(y))) != before:
                raise SystemExit(f'{FILE}:{number}: pixel {x},{y} of "{name}" is not "{before}"; '
                                 "if you have redrawn it, delete its lines here")
            frame[int(x), int(y)] = after
