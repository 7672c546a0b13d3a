"""Reads docs/tutorial.md as a reader does: the instructions are its visible sentences, with no hidden marks."""

import re
from dataclasses import dataclass, field
from pathlib import Path

# Each sentence is followed by a block of text. The group `action` says where that text goes.
INSTRUCTIONS = [
    re.compile(r"In `(?P<file>[^`]+)`, (?P<action>before|after) the line `(?P<line>[^`]+)`, add:"),
    re.compile(r"In `(?P<file>[^`]+)`, (?P<action>replace) the line `(?P<line>[^`]+)` with:"),
    re.compile(r"At the (?P<action>end) of `(?P<file>[^`]+)`, add:"),
    re.compile(r"(?P<action>Create) `(?P<file>[^`]+)` with:"),
]
SENTENCE_AND_BLOCK = re.compile(r"^([^\n]*)\n\n```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


class Failure(Exception):
    """The tutorial does not do what it says."""


@dataclass
class Edit:
    file: str
    action: str
    text: str
    line: str = ""

    def apply(self, project: Path) -> None:
        path = project / self.file
        if path.exists() == (self.action == "Create"):
            raise Failure(f"{self.file} {'exists already' if path.exists() else 'does not exist'}")
        if self.action in ("Create", "end"):
            with path.open("a", encoding="utf-8") as file:
                file.write(self.text)
            return
        lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
        places = [place for place, line in enumerate(lines) if line.strip() == self.line]
        if len(places) != 1:
            raise Failure(f"{self.file} has {len(places)} lines that read `{self.line}`, and must have one")
        old = lines[places[0]]
        lines[places[0]] = {"before": self.text + old, "after": old + self.text, "replace": self.text}[self.action]
        path.write_text("".join(lines), encoding="utf-8")


@dataclass
class Step:
    title: str
    picture: Path
    edits: list[Edit] = field(default_factory=list)
    commands: list[str] = field(default_factory=list)


def read_edit(sentence: str, text: str) -> Edit:
    for pattern in INSTRUCTIONS:
        if found := pattern.fullmatch(sentence):
            return Edit(text=text, **found.groupdict())
    raise Failure(f"a block of code follows a sentence that does not say where it goes: {sentence}")


def read_steps(page: Path) -> list[Step]:
    """The numbered sections. Every block in them must be either shell commands or an exact instruction."""
    steps = []
    for section in re.split(r"^## ", page.read_text(encoding="utf-8"), flags=re.MULTILINE):
        title = section.partition("\n")[0]
        if not title[0].isdigit():
            continue
        picture = re.search(r"!\[.*\]\((.*)\)", section)
        if not picture:
            raise Failure(f"step {title} has no picture")
        blocks = SENTENCE_AND_BLOCK.findall(section)
        if 2 * len(blocks) != section.count("```"):
            raise Failure(f"step {title} has a block that does not follow a sentence and a blank line")
        step = Step(title, page.parent / picture[1])
        for sentence, language, text in blocks:
            if language == "sh":
                step.commands += text.splitlines()
            else:
                step.edits.append(read_edit(sentence, text))
        steps.append(step)
    return steps
