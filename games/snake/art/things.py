"""Everything that lies on Snake's board, described once for all sizes. scripts/make_art.py makes the PNGs from this.

A picture is a list of layers, from back to front. shapes.py explains the layers, the units and the colours.
"""
import math

from shapes import Ball, Bevelled, Box, Ellipse, Flat, Layer, Line, Mirrored, Point, Polygon, circle

# The sides of a cell that the game's boards use, in pixels.
SIZES = [20, 24, 30]

RED, BLUE, GREEN, AMBER = "rRxW", "bBAW", "gGLW", "UoOY"
STONE = "isSvw"
PLATE = Box((6, 6), (94, 94))
EGG = Ellipse((50, 55), (31.5, 43), floor=90)


def egg() -> list[Layer]:
    return [
        Ball(EGG, "SvwWW", lighter=0.12),
        Flat(Ellipse((60, 40), (7.5, 6)), "B"),
        Flat(circle((37.5, 60), 7.5), "B"),
        Flat(Ellipse((62.5, 70), (5, 5.5)), "B"),
    ]


def golden_egg() -> list[Layer]:
    return [Ball(EGG, "uUoOYW", lighter=0.12)]


def cage() -> list[Layer]:
    """The game draws it over an egg, which must show between the bars."""
    beams = [Bevelled(Box((10, 6), (90, 20)), STONE), Bevelled(Box((10, 80), (90, 94)), STONE)]
    bars = [Flat(Mirrored(Box((15, 20), (25, 80))), "s"), Flat(Box((47.5, 20), (52.5, 80)), "s")]
    padlock = Ball(circle((50, 55), 12.5), "uUoOY")
    return [*beams, *bars, padlock]


def toadstool() -> list[Layer]:
    stem = Bevelled(Box((38, 60), (62, 90)), "tw", lighter=0.15)
    cap = Ball(Ellipse((50, 40), (42.5, 30)), "pPPM")
    spots = [
        Flat(Mirrored(circle((27.5, 40), 7.5)), "L"),
        Flat(circle((50, 25), 7.5), "L"),
        Flat(circle((50, 52.5), 6), "L"),
    ]
    return [stem, cap, *spots]


def spines(step: int) -> list[Point]:
    """A zigzag over the hedgehog's back, from tail to brow. Its tips and dips change places with each step."""
    count = 17
    first_angle, last_angle = 150.75, 349
    tip, dip = (43.25, 49.75), (30.1, 34.5)
    points = []
    for index in range(count):
        angle = math.radians(first_angle + (last_angle - first_angle) * index / (count - 1))
        across, down = dip if (index + step) % 2 else tip
        points.append((43.25 + across * math.cos(angle), 60.25 + down * math.sin(angle)))
    return points


def hedgehog(step: int) -> list[Layer]:
    """It faces right."""
    feet = [Flat(Ellipse((x, 85.5), (9, 5.75)), "u") for x in [(33, 66.5), (42, 58)][step]]
    body = Bevelled(Polygon([*spines(step), (72.5, 80)]), "nuuU")
    streaks = [
        Flat(Line([(39, 35), (35, 25)]), "t"),
        Flat(Line([(17.5, 40), (20, 50)]), "t"),
        Flat(Line([(39, 60), (35, 50)]), "t"),
        Flat(Line([(10, 56), (17.5, 67.5)]), "t"),
    ]
    face = Bevelled(Polygon([(60, 45), (75, 45), (93, 65), (80, 80), (60, 80)]), "Utt")
    eye = Flat(Ellipse((75.5, 58.5), (4.2, 6)), "k")
    nose = Flat(circle((96, 65.5), 6), "k")
    return [*feet, body, *streaks, face, eye, nose]


def rock() -> list[Layer]:
    boulder = Bevelled(Polygon([(4, 85), (10, 40), (35, 10), (68.5, 15), (89, 45), (89, 85)]), STONE, bevel=4)
    crack = Flat(Line([(43, 25), (55, 50), (75, 60)]), "s")
    return [boulder, crack]


def arrow() -> list[Layer]:
    """It points right, and the game turns it."""
    return [
        Bevelled(PLATE, "Ncc", outline=False),
        Flat(Polygon([(18.5, 20), (39, 20), (63, 47.5), (39, 75), (18.5, 75), (43, 47.5)]), "C"),
        Flat(Polygon([(50, 20), (60, 20), (84, 47.5), (60, 75), (50, 75), (75, 47.5)]), "W"),
    ]


def spikes(height: float, deadly: bool = False) -> list[Layer]:
    layers: list[Layer] = [Bevelled(PLATE, "nmmr" if deadly else "niis", outline=False)]
    for foot in [35, 80]:
        layers.append(Flat(Mirrored(Ellipse((27.5, foot - 2.5), (13, 8))), "k"))
        if height > 0:
            spike = Polygon([(16, foot), (27.25, foot - height), (36, foot)])
            layers.append(Bevelled(Mirrored(spike), "vwW", outline=deadly))
    return layers


def burrow(shut: bool) -> list[Layer]:
    mound = Ball(Ellipse((50, 55), (45, 37.5)), "uUUt")
    if not shut:
        return [mound, Flat(Ellipse((50, 55), (34, 27)), "k")]
    planks = Flat(Mirrored(Line([(23, 35), (75, 75)], width=10)), "t")
    return [mound, Flat(Ellipse((50, 55), (30, 23)), "u"), planks]


def key(head: Ball | Bevelled) -> list[Layer]:
    shaft = Bevelled(Box((42.5, 40), (57.5, 90)), head.ramp)
    teeth = [Bevelled(Box((58, 60), (72, 70)), head.ramp), Bevelled(Box((58, 80), (77.5, 90)), head.ramp)]
    hole = Flat(circle((50, 32), 7.5), "k")
    return [shaft, *teeth, head, hole]


def lock(emblem: Layer) -> list[Layer]:
    keyhole = [Flat(Ellipse((50, 47.5), (8, 7.5)), "k"), Flat(Box((47.5, 50), (52.5, 67.5)), "k")]
    return [Bevelled(PLATE, "isSv"), emblem, *keyhole]


def bush(in_flower: bool) -> list[Layer]:
    clumps = [
        Ellipse((30, 35), (25, 22.5)),
        Ellipse((70, 35 if in_flower else 30), (25, 22.5)),
        Ellipse((50, 55), (27.5, 24.75)),
    ]
    layers: list[Layer] = [Ball(clump, "fggG", outline=False) for clump in clumps]
    if in_flower:
        for place in [(30, 30), (70, 45)]:
            layers += [Flat(circle(place, 8), "K"), Flat(circle(place, 3.6), "Y")]
    return layers


def pebbles(large_x: float, small_x: float) -> list[Layer]:
    return [
        Ball(Ellipse((large_x, 45), (30, 25)), "uUtt", outline=False),
        Ball(Ellipse((small_x, 65), (17, 13)), "uUt", outline=False),
    ]


def carved_eye() -> list[Layer]:
    return [
        Flat(Line([(50, 20), (80, 45), (50, 70), (18.5, 45), (50, 20)]), "U"),
        Flat(Ellipse((50, 46), (8, 7.5)), "c"),
    ]


def carved_spiral() -> list[Layer]:
    return [Flat(Line([(13.5, 70), (13.5, 25), (80, 25), (80, 65), (35, 65), (35, 45), (60, 45)]), "U")]


def ice(left_peak: Point, right_peak: Point) -> list[Layer]:
    return [
        Bevelled(Polygon([(13, 75), left_peak, (60, 75)]), "bBAwW", outline=False),
        Bevelled(Polygon([(50, 75), right_peak, (89, 75)]), "bBAwW", outline=False),
    ]


def stump(rings_x: float) -> list[Layer]:
    return [
        Flat(Ellipse((50, 47.5), (40, 32.5)), "u"),
        Flat(Ellipse((50, 45), (35, 27.5)), "t"),
        Flat(Ellipse((rings_x, 45), (23, 17.5)), "U"),
        Flat(Ellipse((rings_x, 45), (17, 12)), "t"),
        Flat(Ellipse((rings_x, 45), (6, 5)), "U"),
    ]


def cinder(bend_x: float) -> list[Layer]:
    return [
        Bevelled(Polygon([(10, 65), (23, 20), (63, 15), (89, 40), (80, 70)]), "nisS", outline=False),
        Flat(Line([(30, 30), (bend_x, 45), (39, 60), (64, 65)]), "o"),
    ]


# The frames of each name, in the order of the PNGs.
THINGS: dict[str, list[list[Layer]]] = {
    "egg": [egg()],
    "gold": [golden_egg()],
    "cage": [cage()],
    "toadstool": [toadstool()],
    "hedgehog": [hedgehog(step=0), hedgehog(step=1)],
    "rock": [rock()],
    "arrow": [arrow()],
    "spikes-down": [spikes(height=0)],
    "spikes-near": [spikes(height=10)],
    "spikes-up": [spikes(height=35, deadly=True)],
    "burrow-shut": [burrow(shut=True)],
    "burrow": [burrow(shut=False)],
    # A key matches its lock in shape as well as in colour, for players who cannot tell the colours apart.
    "key/circle": [key(Ball(circle((50, 30), 24), RED))],
    "key/square": [key(Bevelled(Box((30, 10), (70, 50)), BLUE))],
    "key/triangle": [key(Bevelled(Polygon([(22.5, 50), (45, 5), (72.5, 50)]), GREEN))],
    "key/cage": [key(Ball(circle((50, 30), 24), AMBER))],
    "lock/circle": [lock(Ball(circle((50, 50), 30), RED))],
    "lock/square": [lock(Bevelled(Box((22.5, 22.5), (77.5, 77.5)), BLUE))],
    "lock/triangle": [lock(Bevelled(Polygon([(16, 75), (45, 20), (80, 75)]), GREEN))],
    # Each theme has two ornaments, which stand on its walls and around the board.
    "ornament/meadow": [bush(in_flower=False), bush(in_flower=True)],
    "ornament/shore": [pebbles(large_x=40, small_x=75), pebbles(large_x=60, small_x=25)],
    "ornament/temple": [carved_eye(), carved_spiral()],
    "ornament/glacier": [ice((35, 15), (68.5, 35)), ice((43, 15), (68.5, 25))],
    "ornament/forest": [stump(rings_x=47.5), stump(rings_x=52.5)],
    "ornament/volcano": [cinder(bend_x=43), cinder(bend_x=55)],
}
