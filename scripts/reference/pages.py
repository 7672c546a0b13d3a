"""Lays out what was read from the headers as Markdown: one page for each layer, and an index."""

import itertools
import re
import textwrap
from collections import Counter, defaultdict

from headers import Declaration, Header

WIDTH = 120
NOTICE = "`./run reference` writes this page from the headers. To change it, edit their comments and run that again."

# The pages, in the order of the index. Each has the folder and the header of its name in include/upright.
LAYERS = {
    "general": "The function that runs a game, the type of every error, and the header that includes the engine.",
    "play": "What a game is, what it is given at its start and on each tick, and how a test plays it.",
    "draw": "The canvas, colours, sprites, text styles and particles.",
    "collide": "Shapes, and how they overlap, hit and slide along each other.",
    "math": "Vectors, rectangles, angles, grids and random numbers.",
    "kit": "Optional parts for games: timers, lists, tuning tables, effects and panels.",
    "sound": "Stock sounds, a game's own sounds, and the mixer.",
    "map": "Tile maps.",
    "pattern": "Bullet patterns.",
    "data": "Readers of JSON, text, markup and bytes.",
    "text": "Translations.",
    "replay": "Rewinding a game, and storing it as a replay.",
    "ui": "The widgets of the menus and tools.",
    "editor": "Tools that run in the cabinet, and the documents that they edit.",
    "shell": "The cabinet's menus, as a platform or a test drives them.",
    "platform": "What a port to another system must provide.",
    "import": "Converters from other programs' files to engine data, for the desktop only.",
}
GENERAL_HEADERS = ("upright.hpp", "cabinet.hpp", "error.hpp")


def layer_of(header: Header) -> str:
    layer = "general" if header.name in GENERAL_HEADERS else re.split(r"[/.]", header.name)[0]
    if layer not in LAYERS:
        raise SystemExit(f"{header.name} is in a new layer. Add that to LAYERS in {__file__}.")
    return layer


def prose(text: str) -> str:
    """Escapes what Markdown would take as markup, and links the pages of the manual. Code spans stay as they are."""
    parts = re.split(r"(`[^`]*`)", text)
    for place in range(0, len(parts), 2):
        escaped = re.sub(r"([<*])", r"\\\1", parts[place])
        parts[place] = re.sub(r"\bdocs/([\w/-]+\.md)", r"[docs/\1](../\1)", escaped)
    return "".join(parts)


def code_block(code: str) -> str:
    return f"```cpp\n{code}\n```"


def paragraphs(comment: list[str]) -> list[str]:
    """A comment's paragraphs. Those that are indented are examples of code."""
    blocks = re.split(r"\n\n+", "\n".join(comment)) if comment else []
    result = []
    for is_code, run in itertools.groupby(blocks, lambda block: block.startswith("    ")):
        if is_code:
            result.append(code_block(textwrap.dedent("\n\n".join(run))))
        else:
            result += [prose(block) for block in run]
    return result


def list_item(declaration: Declaration) -> str:
    item = f"- `{declaration.signature}`"
    text = "\n\n".join(paragraphs(declaration.comment))
    if not text:
        return item
    # A backslash at the end of a line breaks the line, and keeps the comment in the same item.
    return item + ("\n\n" if text.startswith("```") else "\\\n") + textwrap.indent(text, "  ")


class Page:
    def __init__(self, layer: str) -> None:
        self.file = f"{layer}.md"
        self.blocks: list[str] = []
        self.anchors: Counter[str] = Counter()
        # Each name that is declared outside a class, with the link to the section that first has it.
        self.names: dict[str, str] = {}
        self.heading(1, f"Reference: {layer}")

    def heading(self, level: int, title: str) -> str:
        """Adds a heading, and returns the link to it, with the anchor that code hosts give it."""
        self.blocks.append(f"{'#' * level} {title}")
        anchor = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
        repeats = self.anchors[anchor]
        self.anchors[anchor] += 1
        return f"{self.file}#{anchor}" + (f"-{repeats}" if repeats else "")

    def add_list(self, declarations: list[Declaration]) -> None:
        for place, declaration in enumerate(declarations):
            self.blocks += paragraphs(declaration.note)
            if place == 0 or declaration.note:
                self.blocks.append(list_item(declaration))
            else:
                self.blocks[-1] += "\n" + list_item(declaration)

    def add_type(self, declaration: Declaration) -> None:
        members = declaration.members or []
        name = declaration.scope + declaration.name
        self.names[name] = self.heading(3, name)
        code = declaration.signature
        if code.startswith("enum") and members and not any(member.comment for member in members):
            code = textwrap.fill(f"{code} {{ {', '.join(member.signature for member in members)} }}", WIDTH,
                                 subsequent_indent="    ")
            members = []
        # A plain `struct Name` would only repeat the heading.
        if len(code.split()) > 2:
            self.blocks.append(code_block(code))
        self.blocks += paragraphs(declaration.note) + paragraphs(declaration.comment)
        self.add_list([member for member in members if member.members is None])
        for member in members:
            if member.members is not None:
                self.add_type(member)

    def add_header(self, header: Header) -> str:
        link = self.heading(2, header.name)
        self.blocks += [f"`#include <upright/{header.name}>`", *paragraphs(header.opening)]
        others = defaultdict(list)
        for declaration in header.declarations:
            if declaration.members is None:
                others[declaration.scope].append(declaration)
            else:
                self.add_type(declaration)
        has_types = any(declaration.members is not None for declaration in header.declarations)
        for scope, declarations in others.items():
            section = link
            if scope:
                section = self.heading(3, f"In namespace {scope.removesuffix('::')}")
            elif has_types:
                section = self.heading(3, f"Also in {header.name}")
            self.add_list(declarations)
            for declaration in declarations:
                self.names.setdefault(scope + declaration.name, section)
        return link


def layer_page(layer: str, headers: list[Header]) -> Page:
    page = Page(layer)
    rows = ["| Header | Declares |", "|---|---|"]
    # A layer's own header comes before those in its folder.
    for header in sorted(headers, key=lambda header: ("/" in header.name, header.name)):
        link = page.add_header(header).removeprefix(page.file)
        names = dict.fromkeys(each.scope + each.name for each in header.declarations if is_indexed(each.name))
        shown = " ".join(f"`{name}`" for name in names) or "It includes other headers."
        rows.append(f"| [{header.name}]({link}) | {shown} |")
    page.blocks[1:1] = [f"{LAYERS[layer]} The [index](README.md) lists the other layers.", "\n".join(rows)]
    return page


def is_indexed(name: str) -> bool:
    return not name.startswith("operator")


def index_page(pages: list[Page]) -> list[str]:
    rows = [f"| [{layer}]({layer}.md) | {summary} |" for layer, summary in LAYERS.items()]
    blocks = [
        "# Reference",
        "These pages list everything that the headers in `include/upright` make public. It is all in the namespace\n"
        "`upright`. If you are new to the engine, start with the [tutorial](../tutorial.md) and the\n"
        "[cheat sheet](../cheat-sheet.md).",
        "\n".join(["| Layer | Holds |", "|---|---|", *rows]),
        "## Names from A to Z",
        "A member is listed with its class. A name that several layers declare has a link for each.",
    ]
    entries = sorted((name.rpartition("::")[2].lower(), name, link)
                     for page in pages for name, link in page.names.items() if is_indexed(name))
    uses = Counter(name for _, name, _ in entries)
    for letter, group in itertools.groupby(entries, lambda entry: entry[0][0].upper()):
        links = [f"[`{name}`" + (f" ({link.partition('.')[0]})" if uses[name] > 1 else "") + f"]({link})"
                 for _, name, link in group]
        blocks.append(f"**{letter}**\n" + " ·\n".join(links))
    return blocks


def write_pages(headers: list[Header]) -> dict[str, str]:
    """The text of each file, by its name."""
    pages = [layer_page(layer, [header for header in headers if layer_of(header) == layer]) for layer in LAYERS]
    files = {page.file: page.blocks for page in pages} | {"README.md": index_page(pages)}
    return {name: "\n\n".join([*blocks, "---", NOTICE]) + "\n" for name, blocks in files.items()}
