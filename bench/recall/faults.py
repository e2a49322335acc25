"""The kinds of fault. Each changes one unit, and says which causes a report may name for it."""

from __future__ import annotations

import random
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from oracle import Compiled, Definition, run, shared
from units import Unit

T = TypeVar("T")
INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')
BUILTIN = r"(?:(?:void|bool|char|short|int|long|unsigned|float|double|const)[ *&,]*)*"


class NotApplicable(Exception):
    """The unit offers no place for this kind of fault."""


@dataclass(frozen=True)
class Fault:
    unit: Unit
    change: str
    # A cause is right if its kind and its name, with a space between, match this.
    cause: str


@dataclass
class Victim:
    unit: Unit
    text: str  # Preprocessed.
    headers: list[Path]  # The project's.
    compiled: Compiled
    peers: list[Compiled]

    def shared_definitions(self) -> list[Definition]:
        keys = {key for peer in self.peers for key in shared(self.compiled, peer)}
        return [self.compiled.definitions[key] for key in sorted(keys)]


def lines_of(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8-sig", errors="surrogateescape").split("\n")


class Injector:
    """Makes one fault. Copies of files go to `folder`."""

    def __init__(self, victim: Victim, folder: Path, rng: random.Random) -> None:
        self.victim, self.unit, self.folder, self.rng = victim, victim.unit, folder, rng
        self.lines = lines_of(self.unit.source)

    def pick(self, choices: Sequence[T]) -> T:
        if not choices:
            raise NotApplicable
        return self.rng.choice(choices)

    def write(self, name: str, lines: list[str]) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(lines) + "\n", encoding="utf-8", errors="surrogateescape")
        return path

    def edited(self, change: str, cause: str) -> Fault:
        copy = self.write(self.unit.source.name, self.lines)
        return Fault(self.unit.with_source(copy), change, cause)

    def includes(self) -> dict[int, Path]:
        """The lines of the source that include a header of the project."""
        return {
            number: header
            for number, line in enumerate(self.lines)
            if (found := INCLUDE.match(line))
            for header in self.victim.headers
            if header.match(found[1].replace("../", ""))
        }

    def before_include(self, line: str, cause: str) -> Fault:
        """Puts `line` into the source, or into a new header that the source includes."""
        number = self.pick(list(self.includes())[:2])
        in_header = self.rng.random() < 0.5
        self.lines.insert(
            number, f'#include "{self.write("setup.h", [line])}"' if in_header else line
        )
        return self.edited(f"{line} at line {number + 1}", cause)

    def flag(self, *choices: str) -> Fault:
        word = self.pick(choices)
        return Fault(self.unit.with_flags(word), word, f"flag .*{re.escape(word)}.*")

    def define(self, name: str, value: str) -> Fault:
        word = f"-D{name}={value}"
        return Fault(self.unit.with_flags(word), word, f"macro {name}")

    def reads_otherwise(self, unit: Unit) -> bool:
        """Preprocessing is far cheaper than compiling, and tells which macros have no effect."""
        return unit.clang("-E", "-P") not in (None, self.victim.text)

    def switch(self) -> tuple[str, str]:
        """A macro that headers test, and a value. Tests near shared definitions are favoured."""
        places: dict[Path, list[int]] = {}
        for each in self.victim.shared_definitions():
            places.setdefault(each.file, []).append(each.line)
        names = []
        for header in self.victim.headers:
            lines = lines_of(header)
            for number, line in enumerate(lines[:-1]):
                if re.match(r"\s*#\s*(el)?if", line):
                    near = any(0 < number - at < 40 for at in places.get(header, ()))
                    is_guard = re.fullmatch(r"\s*#\s*define\s+\w+\s*", lines[number + 1])
                    tested = [] if is_guard else re.findall(r"\b_?[A-Z]\w{3,}", line)
                    names += tested * (12 if near else 1)
        for _ in range(8):
            name, value = self.pick(names), self.pick(["1", "1", "1", "0", "3"])
            if self.reads_otherwise(self.unit.with_flags(f"-D{name}={value}")):
                return name, value
        raise NotApplicable

    def added_define(self) -> Fault:
        return self.define(*self.switch())

    def macro_before_include(self) -> Fault:
        name, value = self.switch()
        return self.before_include(f"#define {name} {value}", f"macro {name}")

    def dropped_define(self) -> Fault:
        words = [word for word in self.unit.arguments if re.match(r"-D\w", word)]
        for word in self.rng.sample(words, min(6, len(words))):
            unit = replace(self.unit, arguments=tuple(w for w in self.unit.arguments if w != word))
            if self.reads_otherwise(unit):
                return Fault(unit, f"without {word}", f"macro {word[2:].split('=')[0]}")
        raise NotApplicable

    def assertions(self) -> Fault:
        word = "-UNDEBUG" if "-DNDEBUG" in self.unit.arguments else "-DNDEBUG"
        return Fault(self.unit.with_flags(word), word, "macro NDEBUG")

    def library_mode(self) -> Fault:
        if self.unit.is_c:
            raise NotApplicable
        return self.define(*self.pick([("_GLIBCXX_USE_CXX11_ABI", "0"), ("_GLIBCXX_DEBUG", "1")]))

    def renaming_macro(self) -> Fault:
        """As when a platform's header takes a common word for itself."""
        types = [each for each in self.victim.shared_definitions() if each.is_type]
        members = re.findall(r";([A-Za-z]\w{3,}) ", self.pick(types).content)
        name = self.pick(members)
        return self.before_include(f"#define {name} {name}_a", f"macro {name}")

    def leaked_pragma(self) -> Fault:
        form = self.pick(["#pragma pack({})", "#pragma pack(push, {})"])
        return self.before_include(form.format(self.pick([1, 1, 2, 4])), "pragma pack")

    def moved_include(self, drop: bool) -> Fault:
        """The cause is the header, or a macro or declaration that it brings."""
        includes = self.includes()
        number = self.pick(list(includes)[:2])
        line, self.lines[number] = self.lines[number], ""
        if not drop:
            self.lines[max(includes)] += "\n" + line
        change = f"{line} {'dropped' if drop else 'moved last'}"
        return self.edited(change, "(include|macro|incomplete-type|declaration|pragma|using) .*")

    def header_copy(self) -> Fault:
        """A stale copy, in which a type has another member or a function another constant."""
        includes = self.includes()
        subject = self.pick(
            [each for each in self.victim.shared_definitions() if each.file in includes.values()]
        )
        lines = lines_of(subject.file)
        head, tail = lines[:subject.line - 1], "\n".join(lines[subject.line - 1:])
        if not subject.is_type:
            tail = re.sub(r"\{", "{ volatile int stale = 1; (void)stale;", tail, count=1)
        elif re.match(r"[^{]*\benum\b", tail):
            tail = tail.replace("{", "{ STALE_ENUMERATOR,", 1)
        else:
            tail = tail.replace("{", "{ long stale_member;", 1)
        copy = self.write(f"vendor/{subject.file.name}", [*head, tail])
        number = next(number for number, header in includes.items() if header == subject.file)
        self.lines[number] = f'#include "{copy}"'
        fault = self.edited(f"{subject.name} in a copy of {copy.name}", f"header-copy {copy.name}")
        return replace(fault, unit=fault.unit.with_flags("-iquote", str(subject.file.parent)))

    def strangers(self, is_type: bool) -> list[tuple[str, Definition]]:
        """What peers define in a namespace, under a name that the victim never spells."""
        words = set(re.findall(r"\w+", self.victim.text))
        return [
            (key, each)
            for peer in self.victim.peers
            for key, each in peer.definitions.items()
            if not (self.unit.is_c or peer.is_c or each.in_class) and each.is_type == is_type
            and re.fullmatch(r"[\w:]+", each.name) and each.name.split("::")[-1] not in words
        ]

    def namesake(self, name: str, text: str) -> Fault:
        *scopes, base = name.split("::")
        opening = "".join(f"namespace {scope} {{ " for scope in scopes)
        self.lines.append(opening + text.replace("@", base) + " }" * len(scopes))
        return self.edited(f"another {name}", rf"name (.*::)?{base}(\(.*)?")

    def same_named_class(self) -> Fault:
        _, other = self.pick(self.strangers(is_type=True))
        return self.namesake(other.name, "struct @ { char tag[3]; }; @ local_namesake;")

    def specialization(self) -> Fault:
        """Of a template that the victim sees, for arguments that only peers use."""
        words = set(re.findall(r"\w+", self.victim.text))
        name = self.pick([
            each.name
            for peer in self.victim.peers
            for key, each in peer.definitions.items()
            if each.is_type and not each.in_class and key.endswith(">")
            and key not in self.victim.compiled.definitions
            and words.issuperset(re.findall(r"[A-Za-z_]\w*", key))
        ])
        self.lines.append(f"template <> struct {name} {{ char tag[3]; }}; {name} specialized;")
        template = name.split("<")[0].split("::")[-1]
        return self.edited(f"a specialization {name}", f"declaration (.*::)?{template}(<.*)?")

    def same_named_function(self) -> Fault:
        symbol, other = self.pick(self.strangers(is_type=False))
        found = re.search(rf"\({BUILTIN}\)$", run("llvm-cxxfilt", symbol).strip())
        if not found:
            raise NotApplicable
        return self.namesake(
            other.name, f"inline int @{found[0]} {{ return 41; }} int (*namesake){found[0]} = @;"
        )


KINDS: dict[str, Callable[[Injector], Fault]] = {
    "added -D": Injector.added_define,
    "dropped -D": Injector.dropped_define,
    "flipped NDEBUG": Injector.assertions,
    "macro before an include": Injector.macro_before_include,
    "macro that renames a member": Injector.renaming_macro,
    "mode of the C++ library": Injector.library_mode,
    "packing flag": lambda at: at.flag("-fpack-struct", "-fpack-struct=2", "-fpack-struct=4"),
    "enum size": lambda at: at.flag("-fshort-enums"),
    "char signedness": lambda at: at.flag("-funsigned-char"),
    "other ABI flag": lambda at: at.flag("-fshort-wchar", "-mlong-double-64", "-mms-bitfields"),
    "instruction set": lambda at: at.flag("-mavx2", "-march=haswell"),
    "language standard": lambda at: at.flag(
        *() if at.unit.is_c else ("-std=gnu++14", "-std=gnu++17", "-std=gnu++20", "-std=gnu++23")
    ),
    "leaked #pragma pack": Injector.leaked_pragma,
    "dropped include": lambda at: at.moved_include(drop=True),
    "reordered include": lambda at: at.moved_include(drop=False),
    "second copy of a header": Injector.header_copy,
    "specialization in one unit": Injector.specialization,
    "same-named class": Injector.same_named_class,
    "same-named inline function": Injector.same_named_function,
}
