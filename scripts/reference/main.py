"""Writes docs/reference from the headers in include/upright. With --check, it only fails if those pages are stale."""

import argparse
from pathlib import Path

from headers import read_headers
from pages import write_pages

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "docs/reference"


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run reference", description=__doc__)
    parser.add_argument("--check", action="store_true")
    only_check = parser.parse_args().check

    wanted = write_pages(read_headers(ROOT / "include"))
    present = {path.name: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.md")}
    stale = sorted(name for name in wanted | present if wanted.get(name) != present.get(name))
    if only_check and stale:
        raise SystemExit(f"docs/reference no longer matches the headers: {', '.join(stale)}. Run ./run reference")
    FOLDER.mkdir(exist_ok=True)
    for name in stale:
        if name in wanted:
            (FOLDER / name).write_text(wanted[name], encoding="utf-8")
        else:
            (FOLDER / name).unlink()
        print(f"Updated docs/reference/{name}")


if __name__ == "__main__":
    main()
