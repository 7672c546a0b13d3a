"""Fills polygons and lines whose corners are whole pixels.

Pillow does this too, but which pixels it picks changes between its versions, and the pictures must not.
"""
import math
from itertools import pairwise

Pixel = tuple[int, int]


def round_half_up(value: float) -> int:
    return math.floor(value + 0.5)


def round_half_down(value: float) -> int:
    """Rounds halves towards zero."""
    return int(math.copysign(math.ceil(abs(value) - 0.5), value))


def polygon_pixels(corners: list[Pixel]) -> set[Pixel]:
    """Gives the pixels inside a polygon and on its edges."""
    rows = [y for _, y in corners]
    crossings: dict[int, list[float]] = {y: [] for y in range(min(rows), max(rows) + 1)}
    pixels: set[Pixel] = set()
    for edge in pairwise(corners + corners[:1]):
        (top_x, top), (bottom_x, bottom) = sorted(edge, key=lambda corner: corner[::-1])
        if top == bottom:
            pixels |= {(x, top) for x in range(top_x, bottom_x + 1)}
            continue
        for y in range(top, bottom + 1):
            crossings[y].append(top_x + (bottom_x - top_x) * (y - top) / (bottom - top))
        # Where one edge ends and the next goes on, three crossings keep the inside and the outside apart.
        if bottom < max(rows):
            crossings[bottom].append(bottom_x)
    for y, row in crossings.items():
        row.sort()
        for left, right in zip(row[::2], row[1::2]):
            pixels |= {(x, y) for x in range(round_half_up(left), round_half_down(right) + 1)}
    return pixels


def line_pixels(start: Pixel, end: Pixel, width: int) -> set[Pixel]:
    (x0, y0), (x1, y1) = start, end
    dx, dy = x1 - x0, y1 - y0
    steps = max(abs(dx), abs(dy))
    if steps == 0:
        return {start}
    if width == 1:
        return {(x1 - round_half_down(dx * i / steps), y1 - round_half_down(dy * i / steps)) for i in range(steps + 1)}
    # A wide line is a rectangle. An even width puts one more pixel on one side than on the other.
    near = (width - 1) // 2 / math.hypot(dx, dy)
    far = width // 2 / math.hypot(dx, dy)
    left, right = round_half_down(near * dy), round_half_down(far * dy)
    up, down = round_half_down(near * dx), round_half_down(far * dx)
    corners = [(x0 - left, y0 + down), (x1 - left, y1 + down), (x1 + right, y1 - up), (x0 + right, y0 - up)]
    return polygon_pixels(corners)
