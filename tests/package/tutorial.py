"""Follows docs/tutorial.md exactly as it is printed, and builds, tests and plays the game after each step.

    /usr/bin/python3 tests/package/tutorial.py build/release/upright FOLDER [--write-pictures]

The game is left in FOLDER/mygame. Each step's picture must be what the game shows, unless --write-pictures replaces it.
"""

import argparse
import json
import re
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PIL import Image
from tutorial_text import Failure, Step, read_steps

TUTORIAL = Path(__file__).resolve().parents[2] / "docs/tutorial.md"
# Designated initialisers leave fields at their defaults on purpose.
WARNINGS = "-Wall -Wextra -Wpedantic -Wno-missing-field-initializers -Werror"
PICTURE_SCALE = 2

# With seed 1, the first crow comes from the left at a height of 75. These key files meet it.
SHOOT_THE_CROW = "21 up\n150\n1 left\n24 fire\n"
BE_STRUCK = "14 up\n262\n"


class Project:
    """A project that `upright new` has written, configured as that command says."""

    def __init__(self, upright: Path, parent: Path) -> None:
        self.folder = parent / "mygame"
        self.screenshot = parent / "screenshot.png"
        advice = subprocess.check_output([upright, "new", self.folder], text=True)
        configure = next(line for line in advice.splitlines() if "cmake -B" in line)
        # Leaving out optimisation and debugging information halves the time of each build.
        self.run(f"{configure} -G Ninja -DCMAKE_CXX_FLAGS='{WARNINGS}' -DCMAKE_CXX_FLAGS_RELWITHDEBINFO=-O0")

    def run(self, command: str, should_fail: bool = False) -> str:
        done = subprocess.run(shlex.split(command, comments=True), cwd=self.folder, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        if (done.returncode != 0) != should_fail:
            raise Failure(f"`{command}` ended with status {done.returncode}:\n{done.stdout}")
        return done.stdout

    def play(self, keys: str | None, options: str = "") -> Any:
        """Plays a key file, or lets the bot play. Returns the last tick's trace, and leaves a screenshot."""
        player = "--bot"
        if keys is not None:
            (self.folder / "build/test.keys").write_text(keys)
            player = "--keys build/test.keys"
        lines = self.run(f"build/mygame sim {player} {options} --trace --screenshot ../{self.screenshot.name}")
        return json.loads(lines.splitlines()[-1])

    def pixel(self, x: int, y: int) -> str:
        return bytes(Image.open(self.screenshot).convert("RGB").getpixel((x, y))).hex()

    @contextmanager
    def changed(self, file: str, old: str, new: str) -> Iterator[None]:
        """Builds the game with one change to an asset, and afterwards takes it back."""
        path = self.folder / file
        original = path.read_text()
        path.write_text(original.replace(old, new))
        self.run("cmake --build build")
        yield
        path.write_text(original)
        self.run("cmake --build build")


def expect(actual: object, wanted: object) -> None:
    if actual != wanted:
        raise Failure(f"expected {wanted}, but found {actual}")


def expect_words(text: str, words: str) -> None:
    if words not in text:
        raise Failure(f'expected "{words}" in: {text}')


# Each of these checks what one step adds. Its last game gives the step's picture.


def check_start(game: Project) -> None:
    expect(game.play("20 up right\n175\n")["basket"], [224, 154])


def check_move(game: Project) -> None:
    expect(game.play("60 up\n")["basket"], [144, 38])
    expect(game.play("60 down\n")["basket"], [144, 154])
    expect(game.play("15 up right\n150\n")["basket"], [204, 94])


def check_art(game: Project) -> None:
    game.play("15 up right\n150\n")
    red, white = "ee4450", "f7f8ff"
    expect([game.pixel(220, 68), game.pixel(213, 68)], [red, white])


def check_crows(game: Project) -> None:
    expect([len(game.play(f"{ticks}\n")["crows"]) for ticks in (119, 120)], [0, 1])
    expect([x for x, _ in game.play("15 up right\n395\n")["crows"]], [280, 160, 280])


def check_fire(game: Project) -> None:
    expect(game.play("21 fire\n")["darts"], [[280, 161], [160, 161]])
    expect(game.play("21 up\n15 right\n100\n1 left\n23 fire\n")["darts"], [[84, 77], [204, 77]])


def check_collide(game: Project) -> None:
    lives_before = game.play(BE_STRUCK, "--ticks 265")["lives"]
    expect(game.play(BE_STRUCK)["lives"], lives_before - 1)
    expect(len(game.play(SHOOT_THE_CROW.replace("fire", ""))["crows"]), 1)
    expect(game.play(SHOOT_THE_CROW)["crows"], [])


def check_sound(game: Project) -> None:
    # `--check` fails if a game asks for a sound that it lacks, so renaming one shows that it is played.
    for sound, keys in ("caw", SHOOT_THE_CROW), ("pop", BE_STRUCK):
        game.play(keys, "--check")
        with game.changed("assets/game.sounds", f"effect {sound}", "effect other"):
            expect_words(game.run("build/mygame sim --keys build/test.keys --check", should_fail=True), f'"{sound}"')


def check_score(game: Project) -> None:
    ending = game.play(None, "--seed 12")
    expect([ending["status"], ending["score"]], ["won", 60])
    expect(game.play(SHOOT_THE_CROW + "4\n")["score"], 3)


def check_tuning(game: Project) -> None:
    with game.changed("assets/tuning.json", "1.25", "50"):
        expect_words(game.run("build/mygame sim", should_fail=True), "tuning.json: crow_speed: 50 is not from 0.1 to 5")
    expect([x for x, _ in game.play("280\n")["crows"]], [240, 180, 40])


def check_options(game: Project) -> None:
    # The bot does not dodge, so it needs fewer crows to reach the goal.
    with game.changed("assets/tuning.json", '"ticks_between_crows": 80', '"ticks_between_crows": 600'):
        short = game.play(None, "-o difficulty=easy")
        long = game.play(None, "-o difficulty=easy -o flight=long")
    expect([short["status"], short["score"], long["score"] > 60], ["won", 60, True])
    expect([game.play("190\n", f"-o difficulty={level}")["lives"] for level in ("hard", "normal", "easy")], [1, 3, 5])


def check_test(game: Project) -> None:
    with game.changed("assets/tuning.json", "[5, 3, 1]", "[5, 3, 2]"):
        expect_words(game.run("build/mygame_test", should_fail=True), "a game on Hard starts with one life")
    expect(game.play((game.folder / "flight.keys").read_text())["score"], 3)


def check_web(game: Project) -> None:
    # run.sh builds the page from this project, and plays it in a browser.
    expect(b"Night Flight" in (game.folder / "build/mygame").read_bytes(), True)
    expect(game.play(None, "--ticks 900")["score"], 11)


CHECKS: list[Callable[[Project], None]] = [check_start, check_move, check_art, check_crows, check_fire, check_collide,
                                           check_sound, check_score, check_tuning, check_options, check_test, check_web]


def follow(step: Step, game: Project) -> None:
    for edit in step.edits:
        edit.apply(game.folder)
    game.run("cmake --build build")
    game.run("ctest --test-dir build --no-tests=error --output-on-failure")
    for command in step.commands:
        # The other commands make or build the project, or open a window.
        if re.match(r"ctest |build/mygame \w", command):
            game.run(command)


def check_picture(screenshot: Path, picture: Path, write: bool) -> None:
    frame = Image.open(screenshot).convert("RGB")
    frame = frame.resize((frame.width * PICTURE_SCALE, frame.height * PICTURE_SCALE), Image.Resampling.NEAREST)
    if write:
        frame.save(picture, optimize=True)
    elif Image.open(picture).convert("RGB").tobytes() != frame.tobytes():
        raise Failure(f"the game no longer looks like {picture.name}.\n{__doc__}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("upright", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--write-pictures", action="store_true")
    arguments = parser.parse_args()
    try:
        steps = read_steps(TUTORIAL)
        game = Project(arguments.upright.resolve(), arguments.folder.resolve())
        for step, check in zip(steps, CHECKS, strict=True):
            print(step.title, flush=True)
            follow(step, game)
            check(game)
            check_picture(game.screenshot, step.picture, arguments.write_pictures)
    except Failure as failure:
        sys.exit(f"FAILED: {failure}")


if __name__ == "__main__":
    main()
