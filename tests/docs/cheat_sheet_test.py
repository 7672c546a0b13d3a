"""Every signature in the cheat sheet is one in docs/reference, which the lint in turn holds to the headers."""

import re
import unittest
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

DOCS = Path(__file__).resolve().parents[2] / "docs"


def shortened(signature: str) -> str:
    """Leaves out what the cheat sheet does."""
    signature = re.sub(r"^template <(?:[^<>]|<[^<>]*>)*> ", "", signature)
    return re.sub(r"std::|constexpr |explicit ", "", signature)


def read_reference() -> dict[str, list[str]]:
    """The signatures in each scope: a type such as "tuned::Int", a namespace, or "" for the rest."""
    scopes: dict[str, list[str]] = defaultdict(list)
    bases = {}
    for page in (DOCS / "reference").glob("*.md"):
        scope = ""
        for line in page.read_text(encoding="utf-8").splitlines():
            if line.startswith("##"):
                heading = re.fullmatch(r"### (?:In namespace )?([\w:]+)", line)
                scope = heading[1] if heading else ""
            elif item := re.match(r"- `(.*)`", line):
                scopes[scope].append(shortened(item[1]))
            elif line.startswith("enum class"):
                scopes[""].append(line)
            elif base := re.fullmatch(rf"class {scope} : public (\w+)", line):
                bases[scope] = base[1]
    for scope, base_name in bases.items():
        scopes[scope] += scopes[base_name]
    return scopes


def statements(code: str) -> list[str]:
    return [statement.strip() for statement in code.split(";") if statement.strip()]


def read_cheat_sheet(text: str) -> Iterator[tuple[str, list[str]]]:
    """Each line of code as its scope and the signatures on it."""
    for block in re.findall(r"```cpp\n(.*?)```", text, re.DOTALL):
        scopes: list[str] = []
        for line in block.splitlines():
            code = line.partition("//")[0].strip()
            if whole := re.fullmatch(r"(?:struct|class) (\w+) \{ (.*) \};", code):
                yield "::".join([*scopes, whole[1]]), statements(whole[2])
            elif opening := re.fullmatch(r"(?:struct|class|namespace) (\w+) \{", code):
                scopes.append(opening[1])
            elif code in ("}", "};"):
                scopes.pop()
            else:
                yield "::".join(scopes), statements(code)


def faults(text: str) -> list[str]:
    reference = read_reference()
    found = []
    for scope, signatures in read_cheat_sheet(text):
        # A field is shown without its initial value.
        known = [re.sub(r"^([^(]*\w)( = .*|\{.*\})$", r"\1", signature) for signature in reference[scope]]
        if missing := [signature for signature in signatures if signature not in known]:
            found += [f"{scope or 'upright'} has no `{signature}`" for signature in missing]
        elif signatures != sorted(signatures, key=known.index):
            found.append(f"the fields of {scope} are out of order")
    return found


class CheatSheet(unittest.TestCase):
    def test_has_only_true_signatures(self) -> None:
        # The section before this one shows a user's own struct.
        text = (DOCS / "cheat-sheet.md").read_text(encoding="utf-8").partition("## Starting")[2]
        self.assertEqual(faults(text), [])
        self.assertGreater(sum(len(signatures) for _, signatures in read_cheat_sheet(text)), 200)

    def test_a_false_signature_is_found(self) -> None:
        for code, fault in [
            ("int length(Vec2 v);", "upright has no `int length(Vec2 v)`"),
            ("class Pad {\nvoid transition();\n};", "Pad has no `void transition()`"),
            ("struct Cell { int y; int x; };", "the fields of Cell are out of order"),
        ]:
            self.assertEqual(faults(f"```cpp\n{code}\n```"), [fault])


if __name__ == "__main__":
    unittest.main()
