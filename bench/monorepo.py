#!/usr/bin/env python3
"""Write a seeded monorepo with planted faults, whose answers go to expected.json.

A few shared base libraries serve many teams. Each team has layers of archives
with their own flags, and a test executable for every ten units. A team does not
grow with the monorepo, so the work for one unit does not either.
"""

from __future__ import annotations

import argparse
import json
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

PARTS = 18  # Of a library: each is a header and a source. With two tests, 20 units.
TESTS = 2
BASE_LIBRARIES = 5
TEAM_LIBRARIES = 15
FLAGS: list[list[str]] = [[], [], ["-O2"], ["-O2", "-fno-strict-aliasing"], ["-O1", "-g"]]
CONTAINERS = {
    "vector": ("std::vector<{}>", "push_back({})"),
    "deque": ("std::deque<{}>", "push_back({})"),
    "map": ("std::map<int, {}>", "emplace(1, {})"),
    "unordered_map": ("std::unordered_map<int, {}>", "emplace(1, {})"),
}
UTILITIES = ["algorithm", "functional", "memory", "optional", "sstream", "string_view"]


@dataclass
class Library:
    name: str
    shared: bool
    needs: list[Library]
    flags: list[str]
    # For a part: text for the end of its source, and flags of its own.
    extra_text: dict[int, str] = field(default_factory=dict)
    extra_flags: dict[int, list[str]] = field(default_factory=dict)

    def closure(self) -> list[Library]:
        """Itself and all that it needs, each before what that needs."""
        order = [self] + [each for need in self.needs for each in need.closure()]
        return list({each.name: each for each in reversed(order)}.values())[::-1]

    def output(self) -> str:
        return f"lib{self.name}.{'so' if self.shared else 'a'}"


def header(library: Library, part: int, chance: random.Random) -> str:
    lower = [(library.name, each) for each in chance.sample(range(part), min(part, 2))]
    lower += [(need.name, chance.randrange(PARTS)) for need in library.needs[: 1 + part % 2]]
    container = chance.choice(sorted(CONTAINERS))
    kind, add = CONTAINERS[container]
    includes = [f'"corp/{name}/part{number}.h"' for name, number in lower]
    includes += [f"<{name}>" for name in sorted(["string", container, chance.choice(UTILITIES)])]
    calls = "".join(f" + {name}::Part{number}::limit()" for name, number in lower)
    return "#pragma once\n" + "".join(f"#include {name}\n" for name in includes) + f"""
namespace corp::{library.name} {{
enum class State{part} {{ Idle, Busy, Done }};
struct Record{part} {{
  std::string name;
  State{part} state = State{part}::Idle;
  long weight = {chance.randrange(100)};
}};
template <typename T> class Pool{part} {{
public:
  void add(const T &item) {{ items.{add.format("item")}; }}
  int size() const {{ return static_cast<int>(items.size()); }}
private:
  {kind.format("T")} items;
}};
class Part{part} {{
public:
  virtual ~Part{part}();
  virtual int run(const std::string &name);
  static int limit() {{ return {chance.randrange(100)}{calls}; }}
private:
  Record{part} last;
}};
int serve{part}(int load);
}}
"""


def source(library: Library, part: int, chance: random.Random) -> str:
    others = [(need.name, chance.randrange(PARTS)) for need in library.needs]
    others += [(library.name, part - 1)] if part else []
    steps = range(chance.randint(1, 12))
    text = "".join(
        f'#include "corp/{name}/part{number}.h"\n'
        for name, number in [(library.name, part), *others]
    )
    text += f"namespace corp::{library.name} {{\n"
    for step in steps:
        text += f"""static int step{step}(const std::string &name) {{
  int sum = {chance.randrange(100)};
  for (const char letter : name + "{step}")
    sum += letter == '/' ? Part{part}::limit() : letter;
  return sum;
}}
"""
    return text + f"""Part{part}::~Part{part}() = default;
int Part{part}::run(const std::string &name) {{
  Pool{part}<Record{part}> pool;
  last.name = name;
  pool.add(last);
  return pool.size(){"".join(f" + step{step}(name)" for step in steps)};
}}
int serve{part}(int load) {{
  return Part{part}().run("x"){"".join(f" + {name}::serve{n}(load)" for name, n in others)};
}}
}}
{library.extra_text.get(part, "")}"""


def plant(library: Library, first: str, second: str) -> None:
    """Add text to two parts that every test links. "@" stands for the library."""
    for part, text in enumerate((first, second)):
        library.extra_text[part] = text.replace("@", library.name) + "\n"


def plant_macro(library: Library) -> tuple[str, str] | None:
    text = "inline int @_slots() { return SLOTS; }\nint @_use#() { return @_slots(); }"
    plant(library, text.replace("#", "0"), text.replace("#", "1"))
    library.extra_flags = {0: ["-DSLOTS=16"], 1: ["-DSLOTS=64"]}
    return "definition-mismatch", f"{library.name}_slots()"


def plant_packing(library: Library) -> tuple[str, str] | None:
    text = "struct @_Frame { char kind; long size; };"
    plant(library, text, f"#pragma pack(1)\n{text}\n#pragma pack()")
    return "type-mismatch", f"{library.name}_Frame"


def plant_duplicate(library: Library) -> tuple[str, str] | None:
    plant(library, "int @_open() { return 1; }", "int @_open() { return 2; }")
    return "duplicate-symbol", f"{library.name}_open()"


def plant_declaration(library: Library) -> tuple[str, str] | None:
    plant(library, "long @_count = 0;", "extern int @_count;\nint @_read() { return @_count; }")
    return "declaration-mismatch", f"{library.name}_count"


def plant_decoy(library: Library) -> tuple[str, str] | None:
    plant(library, "namespace { struct Local { int a; }; }", "namespace { struct Local {}; }")
    return None


PLANTERS: list[Callable[[Library], tuple[str, str] | None]] = [
    plant_macro, plant_packing, plant_duplicate, plant_declaration, plant_decoy,
]


def make_libraries(count: int, chance: random.Random) -> list[Library]:
    libraries: list[Library] = []
    for number in range(count):
        if number < BASE_LIBRARIES:
            name, below = f"base{number}", libraries[:]
        else:
            team, layer = divmod(number - BASE_LIBRARIES, TEAM_LIBRARIES)
            name = f"team{team}_layer{layer}"
            below = libraries[:BASE_LIBRARIES] + libraries[number - layer:number]
        needs = chance.sample(below, min(len(below), chance.randint(1, 3)))
        flags = [f"-DBUILDING_{name.upper()}", *chance.choice(FLAGS)]
        libraries.append(Library(name, number < BASE_LIBRARIES, needs, flags))
    return libraries


class Writer:
    def __init__(self, root: Path, chance: random.Random) -> None:
        self.root = root
        self.chance = chance
        self.compiles: list[dict[str, object]] = []
        self.links: list[dict[str, object]] = []

    def write(self, name: str, text: str) -> None:
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def add_unit(self, library: Library, name: str, text: str, flags: list[str]) -> str:
        """Return its object's name."""
        file, output = f"{library.name}/{name}.cpp", f"{library.name}/{name}.o"
        self.write(file, text)
        search = [f"-I{self.root}/{each.name}/include" for each in library.closure()]
        self.compiles.append({
            "directory": f"{self.root}/build", "file": f"{self.root}/{file}",
            "arguments": ["c++", "-std=c++17", "-fPIC", *library.flags, *flags, *search,
                          "-c", f"{self.root}/{file}", "-o", output],
        })
        return output

    def add_link(self, output: str, words: list[str]) -> None:
        self.links.append({"directory": f"{self.root}/build", "output": output, "arguments": words})

    def add_library(self, library: Library) -> None:
        name, output = library.name, library.output()
        objects = []
        for part in range(PARTS):
            self.write(f"{name}/include/corp/{name}/part{part}.h",
                       header(library, part, self.chance))
            objects.append(self.add_unit(library, f"part{part}", source(library, part, self.chance),
                                         library.extra_flags.get(part, [])))
        files = [each.output() for each in library.closure()]
        self.add_link(output, ["c++", "-shared", *objects, *files[1:], "-o", output]
                      if library.shared else ["ar", "rcs", output, *objects])
        for test in range(TESTS):
            part = PARTS - 1 - test
            text = (f'#include "corp/{name}/part{part}.h"\n'
                    f"int main() {{ return corp::{name}::serve{part}(1); }}\n")
            program = f"{name}_test{test}"
            main_object = self.add_unit(library, f"test{test}", text, [])
            self.add_link(program, ["c++", main_object, *files, "-o", program])


def generate(root: Path, units: int, seed: int) -> list[tuple[str, str]]:
    """Write the monorepo, and return the rule and the entity of each planted fault."""
    chance = random.Random(seed)
    libraries = make_libraries(max(units // (PARTS + TESTS), 1), chance)
    faulty = libraries[BASE_LIBRARIES:][::4]
    planted = [PLANTERS[number % len(PLANTERS)](each) for number, each in enumerate(faulty)]
    expected = sorted(fault for fault in planted if fault)
    writer = Writer(root.resolve(), chance)
    for library in libraries:
        writer.add_library(library)
    writer.write("build/compile_commands.json", json.dumps(writer.compiles))
    writer.write("build/link_commands.json", json.dumps(writer.links))
    writer.write("expected.json", json.dumps(expected, indent=1))
    return expected


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="the folder to write it in")
    parser.add_argument("--units", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    generate(options.root, options.units, options.seed)


if __name__ == "__main__":
    main()
