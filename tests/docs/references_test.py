"""Every path that the repository's text cites exists, and every link in its Markdown leads somewhere."""

import os
import re
import tempfile
import unittest
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TEXT_FILES = re.compile(r"(\.(md|[ch]pp|cmake|in|sh|py|js|ts|html|css|6|art|sounds|song)|CMakeLists\.txt|^run)$")
# Hidden folders are skipped too, apart from .ci.
SKIPPED_FOLDERS = {"build", "node_modules", "fixtures", "findings", "__pycache__"}

TOP_FOLDERS = "bench|cabinet|cmake|docs|examples|games|include|packaging|scripts|src|template|tests|tools"
PATH = re.compile(rf"(?<![\w/.$}}-])(?:{TOP_FOLDERS})/[\w./*{{-]*")
HEADER = re.compile(r"(?<![\w/.-])upright/[\w/]+\.hpp")
# A header may also be cited from below include/upright, as in "kit/tuning.hpp".
SHORT_HEADER = re.compile(r"(?<![\w/.$}-])(\w+)/[\w/]+\.hpp")
LINK = re.compile(r"\]\(([^)\s]+)\)")
# This is a folder of a player's stored data.
MADE_LATER = ("tools/tanks-editor/",)


def text_files(root: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if name not in SKIPPED_FOLDERS and (name[0] != "." or name == ".ci")]
        yield from (Path(folder, name) for name in names if TEXT_FILES.search(name))


def citing_text(file: Path, line: str) -> str:
    """In C++ and JavaScript only the comments count, because a string may name a file anywhere."""
    return line.partition("//")[2] if file.suffix in (".cpp", ".hpp", ".js", ".ts") else line


def exists(path: str, folders: list[Path]) -> bool:
    # A word in capitals, as in games/NAME/rules, stands for any name.
    pattern = re.sub(r"\b[A-Z]{2,}\b(?!\.md)", "*", path).rstrip("./")
    # Two stars are a pattern only as a whole folder name. Elsewhere they end Markdown's bold type.
    pattern = re.sub(r"(?<!/)\*\*+|\*\*+(?!/)", "*", pattern)
    return any(next(folder.glob(pattern), None) for folder in folders)


def missing_paths(root: Path, file: Path, line: str) -> Iterator[str]:
    headers = root / "include/upright"
    for path in PATH.findall(line):
        # A script fills in the rest of a path that holds a brace.
        start, brace, _ = path.partition("{")
        if not path.startswith(MADE_LATER) and not exists(start + "*" if brace else path, [root, file.parent]):
            yield path
    for path in HEADER.findall(line):
        if not exists(path, [headers.parent]):
            yield path
    for found in SHORT_HEADER.finditer(line):
        if (headers / found[1]).is_dir() and not exists(found[0], [headers, root / "src", file.parent]):
            yield found[0]


def prose_lines(page: Path) -> Iterator[tuple[int, str]]:
    """The numbered lines that are outside blocks of code."""
    in_code = False
    for number, line in enumerate(page.read_text(encoding="utf-8").splitlines(), 1):
        if line.lstrip().startswith("```"):
            in_code = not in_code
        elif not in_code:
            yield number, line


def anchors(page: Path) -> set[str]:
    """The anchors that code hosts give to the headings. A repeated one gets -1, -2 and so on."""
    titles = (line.lstrip("#").strip() for _, line in prose_lines(page) if re.match("#+ ", line))
    counts = Counter(re.sub(r"[^\w -]", "", LINK.sub("", title).lower()).replace(" ", "-") for title in titles)
    return {f"{name}-{repeat}" if repeat else name for name, count in counts.items() for repeat in range(count)}


def broken_links(page: Path) -> Iterator[tuple[int, str]]:
    for number, line in prose_lines(page):
        for link in LINK.findall(re.sub(r"`[^`]*`", "", line)):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if "://" in link:
                continue
            if not target.exists() or (anchor and target.suffix == ".md" and anchor not in anchors(target)):
                yield number, link


def faults(root: Path) -> list[str]:
    found = []
    for file in sorted(text_files(root)):
        name = file.relative_to(root)
        if file.suffix == ".md":
            found += [f"{name}:{number}: broken link {link}" for number, link in broken_links(file)]
        # The list of changes names what is gone, and so do the examples in this test.
        if file.name in ("CHANGELOG.md", Path(__file__).name):
            continue
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            found += [f"{name}:{number}: no {path}" for path in missing_paths(root, file, citing_text(file, line))]
    return found


class References(unittest.TestCase):
    def test_all_in_the_repository_resolve(self) -> None:
        if found := faults(ROOT):
            self.fail("\n" + "\n".join(found))

    def test_each_kind_of_stale_reference_is_found(self) -> None:
        files = {
            "include/upright/kit/a.hpp": "// See docs/a.md, docs/gone.md, kit/a.hpp and kit/gone.hpp.\n",
            "docs/a.md": "# One `two`\n[a](#one-two) [b](a.md#gone) [c](gone.png)\n`<upright/gone.hpp>`\n",
            "scripts/a.sh": "cat include/upright/NAME/*.hpp src/gone.cpp\n",
        }
        with tempfile.TemporaryDirectory() as folder:
            for name, text in files.items():
                Path(folder, name).parent.mkdir(parents=True)
                Path(folder, name).write_text(text)
            self.assertEqual(faults(Path(folder)), [
                "docs/a.md:2: broken link a.md#gone",
                "docs/a.md:2: broken link gone.png",
                "docs/a.md:3: no upright/gone.hpp",
                "include/upright/kit/a.hpp:1: no docs/gone.md",
                "include/upright/kit/a.hpp:1: no kit/gone.hpp",
                "scripts/a.sh:1: no src/gone.cpp",
            ])


if __name__ == "__main__":
    unittest.main()
