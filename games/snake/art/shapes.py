"""Shapes that can be drawn as pixel art at any size, with shading and an outline.

Lengths are hundredths of the frame's side, from its top left corner. A colour is a palette letter, as listed in
docs/drawing.md, and a ramp is a string of them from dark to light. A repeated letter gets a wider band.
"""
import math
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise, product
from typing import Protocol

from raster import Pixel, line_pixels, polygon_pixels

Point = tuple[float, float]

OUTLINE = "k"
SIDES = [(1, 0), (-1, 0), (0, 1), (0, -1)]
CORNERS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
# Neighbouring pixels differ by this much brightness, which mixes two colours where they meet. It would only be noise
# on a shape of fewer rows than these.
DITHER = 0.035
DITHERED_ROWS = 15
# A brightness that lies exactly between two colours takes the lighter, whichever way the arithmetic rounded.
TIE_BREAK = 1e-6


def middle_of(pixel: Pixel, size: int) -> Point:
    return (pixel[0] + 0.5) * 100 / size, (pixel[1] + 0.5) * 100 / size


def nearest_pixel(point: Point, size: int) -> Pixel:
    return round(point[0] * size / 100), round(point[1] * size / 100)


def frame_pixels(size: int) -> set[Pixel]:
    return {(x, y) for x, y in product(range(size), repeat=2)}


class Shape(Protocol):
    def pixels(self, size: int) -> set[Pixel]:
        """Gives the pixels that it covers in a frame of that size."""


@dataclass(frozen=True)
class Ellipse:
    center: Point
    radii: Point
    # Whatever lies below this height is cut off.
    floor: float = 100

    def offset(self, pixel: Pixel, size: int) -> Point:
        """Gives the way from the centre to a pixel, measured in radii."""
        x, y = middle_of(pixel, size)
        return (x - self.center[0]) / self.radii[0], (y - self.center[1]) / self.radii[1]

    def pixels(self, size: int) -> set[Pixel]:
        above = (pixel for pixel in frame_pixels(size) if middle_of(pixel, size)[1] < self.floor)
        return {pixel for pixel in above if sum(part * part for part in self.offset(pixel, size)) <= 1}


def circle(center: Point, radius: float) -> Ellipse:
    return Ellipse(center, (radius, radius))


@dataclass(frozen=True)
class Box:
    top_left: Point
    bottom_right: Point

    def pixels(self, size: int) -> set[Pixel]:
        (left, top), (right, bottom) = self.top_left, self.bottom_right
        middles = {pixel: middle_of(pixel, size) for pixel in frame_pixels(size)}
        return {pixel for pixel, (x, y) in middles.items() if left <= x <= right and top <= y <= bottom}


@dataclass(frozen=True)
class Polygon:
    corners: list[Point]

    def pixels(self, size: int) -> set[Pixel]:
        return polygon_pixels([nearest_pixel(corner, size) for corner in self.corners]) & frame_pixels(size)


@dataclass(frozen=True)
class Line:
    points: list[Point]
    width: float = 5

    def pixels(self, size: int) -> set[Pixel]:
        width = max(round(self.width * size / 100), 1)
        ends = [nearest_pixel(point, size) for point in self.points]
        return {pixel for start, end in pairwise(ends) for pixel in line_pixels(start, end, width)} & frame_pixels(size)


@dataclass(frozen=True)
class Mirrored:
    """A shape together with its reflection from left to right."""

    half: Shape

    def pixels(self, size: int) -> set[Pixel]:
        half = self.half.pixels(size)
        return half | {(size - 1 - x, y) for x, y in half}


class Layer(Protocol):
    def paint(self, size: int) -> dict[Pixel, str]:
        """Gives a colour for each pixel that it covers in a frame of that size."""


@dataclass(frozen=True)
class Flat:
    """One colour, with no outline."""

    shape: Shape
    color: str

    def paint(self, size: int) -> dict[Pixel, str]:
        return dict.fromkeys(self.shape.pixels(size), self.color)


def shaded(brightness: dict[Pixel, float], ramp: str, outline: bool) -> dict[Pixel, str]:
    """Spreads the ramp over brightnesses from 0 to 1."""
    colors = {(x + dx, y + dy): OUTLINE for x, y in brightness for dx, dy in SIDES} if outline else {}
    dither = DITHER if len({y for _, y in brightness}) >= DITHERED_ROWS else 0
    for (x, y), value in brightness.items():
        step = math.floor((value + dither * ((x + y) % 2 - 0.5) + TIE_BREAK) * len(ramp))
        colors[x, y] = ramp[min(max(step, 0), len(ramp) - 1)]
    return colors


@dataclass(frozen=True)
class Ball:
    """An ellipse shaded as a sphere that is lit from the upper left."""

    shape: Ellipse
    ramp: str
    outline: bool = True
    lighter: float = 0

    def paint(self, size: int) -> dict[Pixel, str]:
        brightness = {}
        for pixel in self.shape.pixels(size):
            right, down = self.shape.offset(pixel, size)
            front = math.sqrt(max(1 - right * right - down * down, 0))
            brightness[pixel] = 0.2 + self.lighter - 0.2 * right - 0.36 * down + 0.55 * front
        return shaded(brightness, self.ramp, self.outline)


@dataclass(frozen=True)
class Bevelled:
    """A slab with sloping edges that is lit from the upper left, and darkens towards its bottom."""

    shape: Shape
    ramp: str
    outline: bool = True
    lighter: float = 0
    # The width of the slopes, in pixels at every size.
    bevel: int = 2

    def heights(self, size: int) -> Counter[Pixel]:
        """Stacks copies of the shape, each one pixel smaller all round than the one below."""
        heights: Counter[Pixel] = Counter()
        level = self.shape.pixels(size)
        for step in range(self.bevel):
            heights.update(level)
            around = SIDES + CORNERS if step % 2 else SIDES
            level = {(x, y) for x, y in level if all((x + dx, y + dy) in level for dx, dy in around)}
        return heights

    def paint(self, size: int) -> dict[Pixel, str]:
        heights = self.heights(size)
        rows = sorted({y for _, y in heights})
        brightness = {}
        for x, y in heights:
            faces_left = (heights[x + 1, y] - heights[x - 1, y]) / 2
            faces_up = (heights[x, y + 1] - heights[x, y - 1]) / 2
            down = (y - rows[0]) / max(rows[-1] - rows[0], 1)
            brightness[x, y] = 0.66 + self.lighter + 0.18 * faces_left + 0.4 * faces_up - 0.22 * down
        return shaded(brightness, self.ramp, self.outline)


def render(layers: list[Layer], size: int) -> dict[Pixel, str]:
    """Paints each layer over those before it. Every pixel of the frame gets a colour, which is "." if it is clear."""
    painted: dict[Pixel, str] = {}
    for layer in layers:
        painted |= layer.paint(size)
    return {pixel: painted.get(pixel, ".") for pixel in frame_pixels(size)}
