"""Every PNG is a master or is what its source gives, and scripts/make_art.py carries a change through."""
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
# These hold build products, screenshots, and files that must never change.
NOT_ARTWORK = {"build", "node_modules", "docs", "fixtures"}
AMBER, GREEN, BLUE, PINK = (255, 184, 61, 255), (63, 185, 80, 255), (59, 140, 240, 255), (255, 163, 220, 255)


def make_art(root: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-B", str(root / "scripts/make_art.py"), *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def declared(heading: str) -> set[str]:
    """Gives the PNGs that the table under a heading of docs/art.md lists, as a folder and then its files."""
    section = (ROOT / "docs/art.md").read_text(encoding="utf-8").split(f"\n## {heading}\n")[1].split("\n#")[0]
    rows = re.findall(r"^\| `(\S+)/` \|([^|]*)\|", section, re.MULTILINE)
    return {f"{folder}/{name}" for folder, names in rows for name in re.findall(r"`(\S+\.png)`", names)}


def pngs_below(root: Path) -> set[str]:
    """Leaves out any in the top folder, where a screenshot that someone has just taken would be."""
    found = set()
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = [name for name in subfolders if name not in NOT_ARTWORK and not name.startswith(".")]
        found |= {Path(folder, name).relative_to(root).as_posix() for name in names if name.lower().endswith(".png")}
    return {name for name in found if "/" in name}


def pixels(path: Path) -> Image.Image:
    with Image.open(path) as image:
        return image.convert("RGBA")


class Repository(unittest.TestCase):
    def test_the_manual_declares_every_png_once(self) -> None:
        masters, generated = declared("Masters"), declared("Generated pictures")
        self.assertEqual(pngs_below(ROOT), masters | generated, "docs/art.md must list exactly the PNGs that exist")
        self.assertEqual(masters & generated, set())

    def test_generated_files_are_what_their_sources_give(self) -> None:
        result = make_art(ROOT, "--check")
        self.assertEqual((result.returncode, result.stderr), (0, ""))


class Script(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.root)
        for pattern in ["scripts/make_art.py", "include/upright/draw/color.hpp", "games/*/art/*.*", "games/**/*.png",
                        "games/*/assets/frames.art", "examples/*/assets/*.png", "examples/*/art/*.py"]:
            for path in ROOT.glob(pattern):
                copy = self.root / path.relative_to(ROOT)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(path, copy)

    def test_it_makes_every_generated_png_again_from_nothing(self) -> None:
        generated = declared("Generated pictures")
        for name in generated:
            (self.root / name).unlink()
        self.assertEqual(set(make_art(self.root).stdout.split()[1::2]), generated)
        for name in generated:
            self.assertEqual(pixels(self.root / name).tobytes(), pixels(ROOT / name).tobytes(), name)

    def test_it_never_overwrites_a_master(self) -> None:
        for name in declared("Masters") & pngs_below(self.root):
            image = pixels(self.root / name)
            image.putpixel((0, 0), AMBER)
            image.save(self.root / name)
        written = set(make_art(self.root).stdout.split()[1::2])
        self.assertIn("games/barrage/assets/globes.24x24.png", written)
        self.assertLessEqual(written, declared("Generated pictures"))

    def test_a_painted_pixel_reaches_all_four_players(self) -> None:
        master = self.root / "games/tanks/art/amber-player.24x24.png"
        image = pixels(master)
        image.putpixel((0, 0), AMBER)
        image.save(master)
        stale = make_art(self.root, "--check")
        self.assertEqual(stale.returncode, 1)
        self.assertIn("games/tanks/assets/players.24x24.png is not what its source gives", stale.stderr)

        make_art(self.root)
        players = pixels(self.root / "games/tanks/assets/players.24x24.png")
        self.assertEqual([players.getpixel((image.width * i, 0)) for i in range(4)], [AMBER, GREEN, BLUE, PINK])
        self.assertEqual(make_art(self.root, "--check").returncode, 0)

    def test_a_touch_up_for_another_drawing_is_refused(self) -> None:
        (self.root / "games/snake/art/touch_ups.txt").write_text("# A comment.\n20 egg 0  0,0:W>k\n")
        result = make_art(self.root)
        self.assertEqual(result.returncode, 1)
        self.assertIn('touch_ups.txt:2: pixel 0,0 of "egg" is not "W"', result.stderr)

    def test_snakes_things_fill_the_same_room_at_a_new_size(self) -> None:
        self.assertEqual(make_art(self.root, "--things", "60").returncode, 0)
        large, small = pixels(self.root / "build/things60.png"), pixels(ROOT / "games/snake/assets/things30.30x30.png")
        self.assertEqual(large.size, (2 * small.width, 2 * small.height))
        for left in range(0, small.width, 30):
            large_edges = large.crop((2 * left, 0, 2 * left + 60, 60)).getbbox()
            small_edges = small.crop((left, 0, left + 30, 30)).getbbox()
            for large_edge, small_edge in zip(large_edges, small_edges):
                self.assertAlmostEqual(large_edge / 2, small_edge, delta=1.5, msg=f"frame {left // 30}")


if __name__ == "__main__":
    unittest.main()
