"""Reads the public declarations of the headers, and their comments, with libclang."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from clang.cindex import AccessSpecifier, Cursor, CursorKind, Diagnostic, Index, TokenKind, TranslationUnit

RECORDS = (CursorKind.STRUCT_DECL, CursorKind.CLASS_DECL, CursorKind.CLASS_TEMPLATE,
           CursorKind.CLASS_TEMPLATE_PARTIAL_SPECIALIZATION)
FUNCTIONS = (CursorKind.FUNCTION_DECL, CursorKind.FUNCTION_TEMPLATE, CursorKind.CXX_METHOD, CursorKind.CONSTRUCTOR,
             CursorKind.CONVERSION_FUNCTION)
VALUES = (CursorKind.FIELD_DECL, CursorKind.VAR_DECL, CursorKind.ENUM_CONSTANT_DECL)
ALIASES = (CursorKind.TYPE_ALIAS_DECL, CursorKind.TYPE_ALIAS_TEMPLATE_DECL)
HIDDEN = (AccessSpecifier.PRIVATE, AccessSpecifier.PROTECTED)


@dataclass
class Declaration:
    name: str
    signature: str
    # The namespaces and classes around it, below `upright`, such as "ui::".
    scope: str = ""
    # The lines of its `///` comment.
    comment: list[str] = field(default_factory=list)
    # The lines of a `//` comment above it, which introduces it and the declarations that follow.
    note: list[str] = field(default_factory=list)
    # This is None unless it is a struct, class or enum.
    members: list["Declaration"] | None = None


class Header:
    def __init__(self, path: Path, name: str) -> None:
        self.name = name
        self.source = path.read_bytes()
        self.lines = self.source.decode().splitlines()
        self.declarations: list[Declaration] = []
        self.opening: list[str] = []
        for line in self.lines:
            if not line.startswith("//"):
                break
            self.opening.append(without_slashes(line))

    def text(self, start: int, end: int) -> str:
        """That part of the source on one line, without what only the compiler needs."""
        text = self.source[start:end].decode()
        text = re.sub(r"//.*|\[\[nodiscard\]\]|\binline\b", "", text)
        text = re.sub(r"/\*(\w+)\*/", r"\1", text)
        return " ".join(text.split()).replace("( ", "(")

    def add_comments(self, declaration: Declaration, cursor: Cursor) -> None:
        """Takes the comments between the previous line of code and the declaration, and one at the end of its line."""
        first = cursor.extent.start
        before = self.lines[first.line - 1][:first.column - 1]
        if "{" in before or "," in before:
            return
        for line in reversed(self.lines[:first.line - 1]):
            line = line.strip()
            if line and not line.startswith("//"):
                break
            if line and not re.match(r"// (NOLINT|clang-format)", line):
                (declaration.comment if line.startswith("///") else declaration.note).insert(0, without_slashes(line))
        last = cursor.extent.end
        after = self.lines[last.line - 1][last.column - 1:]
        if beside := re.match(r"[;,]?\s*//(?:/<)? (?!NOLINT|namespace)(.*)", after):
            declaration.comment.append(beside[1])


def without_slashes(line: str) -> str:
    return re.sub(r"^///? ?", "", line)


def head_of(cursor: Cursor, header: Header) -> str:
    """A function or a type, up to its body or its constructor's initialisers."""
    end = cursor.extent.end.offset
    depth = 0
    for token in cursor.get_tokens():
        if token.kind != TokenKind.PUNCTUATION:
            continue
        depth += {"(": 1, ")": -1}.get(token.spelling, 0)
        if depth == 0 and (token.spelling == "{" or (token.spelling == ":" and cursor.kind in FUNCTIONS)):
            end = min(end, token.extent.start.offset)
            break
    return header.text(cursor.extent.start.offset, end)


def signature_of(cursor: Cursor, header: Header) -> str | None:
    """Returns None for anything that a user of the engine has no need to see."""
    whole = header.text(cursor.extent.start.offset, cursor.extent.end.offset)
    if cursor.kind in RECORDS or cursor.kind == CursorKind.ENUM_DECL:
        return head_of(cursor, header).replace(" : std::uint8_t", "") if cursor.is_definition() else None
    if cursor.kind in FUNCTIONS or cursor.kind in VALUES:
        signature = head_of(cursor, header) if cursor.kind in FUNCTIONS else whole
        return None if "detail::" in signature else signature.removesuffix(" = default")
    # libclang 14 has no kind of cursor for a concept.
    if cursor.kind in ALIASES or re.match(r"template <.*> concept ", whole):
        return re.sub(r" = .*detail::.*", "", whole)
    if cursor.kind == CursorKind.USING_DECLARATION:
        return whole
    return None


def read_declaration(cursor: Cursor, header: Header, scope: str) -> Declaration | None:
    if cursor.access_specifier in HIDDEN:
        return None
    if cursor.kind == CursorKind.FRIEND_DECL:
        functions = [child for child in cursor.get_children() if child.kind in FUNCTIONS]
        return read_declaration(functions[0], header, scope) if functions else None
    if cursor.lexical_parent.kind == CursorKind.NAMESPACE and cursor.semantic_parent.kind in RECORDS:
        # A member that is defined outside its class. The class has listed a function already.
        if cursor.kind not in RECORDS:
            return None
        scope += cursor.semantic_parent.spelling + "::"
    signature = signature_of(cursor, header)
    if signature is None or cursor.spelling.startswith("<deduction guide"):
        return None
    declaration = Declaration(cursor.spelling, signature, scope)
    header.add_comments(declaration, cursor)
    if cursor.kind in RECORDS or cursor.kind == CursorKind.ENUM_DECL:
        members = (read_declaration(child, header, f"{scope}{cursor.spelling}::") for child in cursor.get_children()
                   if child.kind.is_declaration() and child.lexical_parent is not None)
        declaration.members = [member for member in members if member]
    return declaration


def read_namespace(namespace: Cursor, header: Header, scope: str) -> Iterator[Declaration]:
    for cursor in namespace.get_children():
        if cursor.kind != CursorKind.NAMESPACE:
            if declaration := read_declaration(cursor, header, scope):
                yield declaration
        elif cursor.spelling != "detail":
            inside = list(read_namespace(cursor, header, f"{scope}{cursor.spelling}::"))
            about = Declaration(cursor.spelling, "")
            if inside and "::" not in header.lines[cursor.extent.start.line - 1]:
                header.add_comments(about, cursor)
                inside[0].note[:0] = about.comment
            yield from inside


def read_macro(cursor: Cursor, header: Header) -> Declaration:
    line = header.lines[cursor.extent.start.line - 1]
    macro = Declaration(cursor.spelling, line[:line.find(")") + 1] or line)
    header.add_comments(macro, cursor)
    return macro


def read_headers(include: Path) -> list[Header]:
    """The headers below include/upright, in the order of their names, without those that hold only `detail`."""
    folder = include / "upright"
    headers = {str(path): Header(path, path.relative_to(folder).as_posix()) for path in sorted(folder.rglob("*.hpp"))}
    source = "".join(f'#include "{path}"\n' for path in headers)
    unit = Index.create().parse("all.cpp", ["-std=c++20", f"-I{include}"], [("all.cpp", source)],
                                TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD)
    if errors := [str(message) for message in unit.diagnostics if message.severity >= Diagnostic.Error]:
        raise SystemExit("\n".join(errors))
    for cursor in unit.cursor.get_children():
        header = headers.get(cursor.location.file.name) if cursor.location.file else None
        if header and cursor.kind == CursorKind.MACRO_DEFINITION:
            header.declarations.append(read_macro(cursor, header))
        elif header and cursor.kind == CursorKind.NAMESPACE:
            header.declarations += read_namespace(cursor, header, "")
    return [header for header in headers.values() if header.declarations or b"detail {" not in header.source]
