"""Which shared definitions differ between compiled objects. odrscan plays no part in this.

A function is the code of its COMDAT section, and a type is its layout in the debug information.
Only those that the project's own files define count.
"""

from __future__ import annotations

import re
import subprocess
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from units import TOOLS, Unit

TAGS = {"structure_type", "class_type", "union_type", "enumeration_type"}
PARTS = {"member", "inheritance", "enumerator"}
LAYOUT = ("name", "byte_size", "data_member_location", "data_bit_offset", "bit_size", "const_value")
LINE = re.compile(r"^(?:0x([0-9a-f]+):( +)DW_TAG_(\w+)| +DW_AT_(\w+)\t\((.*)\))$", re.M)


@dataclass
class Entry:
    """A debugging information entry."""

    tag: str
    parent: Entry | None
    values: dict[str, str] = field(default_factory=dict)
    children: list[Entry] = field(default_factory=list)

    def get(self, attribute: str) -> str:
        return self.values.get(attribute, "").strip('"')

    def full_name(self) -> str | None:
        """None if another unit cannot name it."""
        if self.parent is None or not self.get("name"):
            return None
        if self.parent.tag == "compile_unit":
            return self.get("name")
        scope = self.parent.full_name() if self.parent.tag in TAGS | {"namespace"} else None
        return scope and f"{scope}::{self.get('name')}"

    def layout(self) -> str:
        parts = [each for each in self.children if each.tag in PARTS and not each.get("external")]
        return ";".join(" ".join(map(each.get, LAYOUT)) for each in (self, *parts))


@dataclass(frozen=True)
class Definition:
    is_type: bool
    name: str
    content: str
    file: Path
    line: int
    in_class: bool


@dataclass
class Compiled:
    is_c: bool
    definitions: dict[str, Definition] = field(default_factory=dict)  # By symbol or type name.
    leads_to: dict[str, set[str]] = field(default_factory=dict)  # The types that each one names.
    needs: set[str] = field(default_factory=set)

    def reached_from(self, start: Iterable[str]) -> set[str]:
        order = list(start)
        for name in order:
            order += self.leads_to.get(name, set()).difference(order)
        return set(order)


def run(tool: str, *words: str | Path) -> str:
    return subprocess.run(
        [TOOLS / tool, *words], check=True, capture_output=True, text=True, errors="replace"
    ).stdout


def read_entries(path: Path) -> dict[int, Entry]:
    entries: dict[int, Entry] = {}
    open_entries: list[Entry] = []
    for offset, indent, tag, attribute, value in LINE.findall(run("llvm-dwarfdump", path)):
        if attribute:
            open_entries[-1].values[attribute] = value
            continue
        del open_entries[len(indent) // 2:]
        entry = entries[int(offset, 16)] = Entry(tag, open_entries[-1] if open_entries else None)
        if entry.parent:
            entry.parent.children.append(entry)
        open_entries.append(entry)
    return entries


def read_code(path: Path) -> dict[str, str]:
    """The instructions of each function with a section of its own, less the unit's own labels."""
    text = run("llvm-objdump", "-dr", "--no-leading-addr", "--no-show-raw-insn", path)
    text = re.sub(r"(R_\w+\t)(\.|_ZL|_ZN\S*(L\d|_GLOBAL__N)).*", r"\1", text)
    # The complete and the base variant of a constructor or destructor stand in for each other.
    text = re.sub(r"(R_\w+\t\S*?[CD])1(?=[EI])", r"\g<1>2", text)
    sections = re.split(r"^Disassembly of section (\S+):$", text, flags=re.M)
    return {
        name.removeprefix(".text."): code.strip()
        for name, code in zip(sections[1::2], sections[2::2])
    }


def target(entry: Entry, attribute: str, entries: dict[int, Entry]) -> Entry | None:
    value = entry.values.get(attribute)
    return entries[int(value.split()[0], 16)] if value else None


def type_name(entry: Entry, entries: dict[int, Entry]) -> str | None:
    """A struct with no name of its own goes by its typedef's."""
    aliased = target(entry, "type", entries) if entry.tag == "typedef" else None
    nameless = aliased is not None and aliased.tag in TAGS and not aliased.get("name")
    return entry.full_name() if entry.tag in TAGS or nameless else None


def types_in(entry: Entry, entries: dict[int, Entry]) -> Iterator[str]:
    if inner := target(entry, "type", entries):
        name = type_name(inner, entries)
        yield from [name] if name else types_in(inner, entries)
    for child in entry.children:
        if child.tag in PARTS | {"formal_parameter"} and not child.get("artificial"):
            yield from types_in(child, entries)


def read_object(path: Path, unit: Unit, roots: list[Path]) -> Compiled:
    symbols = [line.split() for line in run("llvm-nm", "--portability", path).splitlines()]
    result = Compiled(unit.is_c, needs={name for name, kind, *_ in symbols if kind == "U"})
    weak = {name for name, kind, *_ in symbols if kind == "W"}
    strong = {name for name, kind, *_ in symbols if kind in "TDBR"}
    code, entries = read_code(path), read_entries(path)

    def define(key: str, name: str, content: str, entry: Entry, declared: Entry) -> None:
        file = Path(unit.directory, entry.get("decl_file") or declared.get("decl_file") or "/")
        if any(map((file := file.resolve()).is_relative_to, roots)):
            line = int(entry.get("decl_line") or declared.get("decl_line") or 0)
            in_class = declared.parent is not None and declared.parent.tag in TAGS
            result.definitions[key] = Definition(key == name, name, content, file, line, in_class)

    for entry in entries.values():
        symbol = entry.get("linkage_name") or entry.get("name")
        if entry.get("declaration"):
            continue
        if name := type_name(entry, entries):
            body = target(entry, "type", entries) if entry.tag == "typedef" else entry
            if body and "(anonymous" not in name and "(lambda" not in name:
                define(name, name, body.layout(), body, entry)
                result.leads_to[name] = set(types_in(body, entries))
        elif entry.tag == "subprogram" and symbol in weak and symbol in code:
            declared = target(entry, "specification", entries) or entry
            if name := declared.full_name():
                define(symbol, name, code[symbol], entry, declared)
        elif entry.tag in ("subprogram", "variable") and symbol in strong and entry.get("external"):
            result.leads_to["symbol " + symbol] = set(types_in(entry, entries))
    return result


def compile_unit(unit: Unit, work: Path, root: Path) -> Compiled | None:
    """The copies in `work` belong to the project too."""
    output = work / "unit.o"
    if unit.clang("-c", "-g", "-fstandalone-debug", "-o", str(output)) is None:
        return None
    return read_object(output, unit, [root, work])


def shared(a: Compiled, b: Compiled) -> set[str]:
    """What both define. With C on a side, a type counts only if a symbol of both reaches it."""
    both = a.definitions.keys() & b.definitions.keys()
    if not (a.is_c or b.is_c):
        return both
    start = {
        name
        for definer, user in ((a, b), (b, a))
        for symbol in user.needs
        for name in definer.leads_to.get("symbol " + symbol, ())
    }
    return both & a.reached_from(start) & b.reached_from(start)


def changed(before: Compiled, after: Compiled, peers: Iterable[Compiled]) -> list[str]:
    """The names of what `after` defines otherwise than a peer, though `before` did not."""
    return sorted({
        after.definitions[key].name
        for peer in peers
        for key in shared(after, peer)
        if after.definitions[key].content != (theirs := peer.definitions[key]).content
        and before.definitions.get(key, theirs).content == theirs.content
    })
