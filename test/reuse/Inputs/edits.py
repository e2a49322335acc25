"""Makes random edits to a build, and holds each re-check against a cold scan.

Usage: edits.py SEED EDITS, in an empty folder.
"""

import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

HEADERS = ["ring.h", "net/port.h", "vendor.h", "config.h"]
OPTIONS = ["large.h", "opt/wide.h"]
FLAGS = ["-DSLOTS=2", "-DSLOTS=3", "-funsigned-char", "-fpack-struct=2", "-O2"]


class Project:
    def __init__(self, chance):
        self.chance = chance
        self.root = Path("checkout").resolve()
        self.build = "build"
        self.moves = 0
        self.flags = {}
        self.order = []
        self.write("include/ring.h", self.header("ring.h"))
        self.write("include/net/port.h", self.header("net/port.h"))
        self.write("system/vendor.h", self.header("vendor.h"))
        self.write("build/config.h", self.header("config.h"))
        self.write("flags.rsp", "")
        self.write("table.txt", "1")
        self.change_compiler()
        self.write("src/main.cpp", "int main() {}\n")
        self.flags["main"] = []
        for _ in range(4):
            self.add_unit()

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        path.write_text(text)

    def header(self, name):
        stem = Path(name).stem
        return f"""#pragma once
{'#include "net/port.h"' if stem == "ring" else ""}
#if __has_include(<{self.chance.choice(OPTIONS)}>) && defined SLOTS
struct {stem}_state {{ char tag; long count; }};
#else
struct {stem}_state {{ char tag; int count; }};
#endif
inline const char *{stem}_file() {{ return __FILE__; }}
inline int {stem}() {{ return char(-{self.chance.randint(1, 2)}) + {stem}_state().count; }}
"""

    def source(self, name):
        used = self.chance.sample(HEADERS, self.chance.randint(1, 3))
        lines = [
            self.chance.choice(['#include "{}"', "#include <{}>"]).format(header)
            for header in used
        ]
        if self.chance.random() < 0.3:
            lines += ["inline int table() { return", '#embed "../table.txt"', "; }"]
        calls = " + ".join(Path(header).stem + "()" for header in used)
        return "\n".join([*lines, f"int {name}() {{ return {calls}; }}", ""])

    def some_unit(self):
        return self.chance.choice(self.order)

    def some_header(self):
        return self.chance.choice(sorted(self.root.glob("**/*.h")))

    def add_unit(self):
        name = f"unit{self.chance.randrange(10**6)}"
        self.write(f"src/{name}.cpp", self.source(name))
        self.flags[name] = []
        self.order.append(name)

    def remove_unit(self):
        if len(self.order) > 2:
            name = self.some_unit()
            self.order.remove(name)
            del self.flags[name]

    def edit_source(self):
        name = self.some_unit()
        self.write(f"src/{name}.cpp", self.source(name))

    def break_source(self):
        self.write(f"src/{self.some_unit()}.cpp", '#include "large.h"\n')

    def edit_header_unseen(self):
        path = self.some_header()
        before = path.stat()
        path.write_text(path.read_text().translate(str.maketrans("12", "21")))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

    def edit_embedded_file(self):
        self.write("table.txt", str(self.chance.randrange(10)))

    def toggle(self, name, text):
        if (self.root / name).exists():
            (self.root / name).unlink()
        else:
            self.write(name, text)

    def shadow_header(self):
        name = self.chance.choice(HEADERS)
        self.toggle(f"{self.chance.choice(['early', 'src'])}/{name}", self.header(name))

    def offer_option(self):
        folder = self.chance.choice(["early", "system", self.build])
        self.toggle(f"{folder}/{self.chance.choice(OPTIONS)}", "")

    def change_flags(self):
        self.flags[self.some_unit()] = self.chance.sample(FLAGS, 2)

    def change_response_file(self):
        self.write("flags.rsp", self.chance.choice(FLAGS))

    def change_compiler(self):
        standard = self.chance.choice(["14", "17", "20"])
        self.write("compiler", f'#!/bin/sh\nexec c++ -std=c++{standard} "$@"\n')
        (self.root / "compiler").chmod(0o755)

    def change_link(self):
        self.chance.shuffle(self.order)

    def move(self):
        self.moves += 1
        self.root = self.root.rename(self.root.parent / ("checkout" + "x" * self.moves))
        (self.root / self.build).rename(self.root / f"out{self.moves}")
        self.build = f"out{self.moves}"

    def configure(self):
        search = ["-I../early", f"-I{self.root}/include", "-I.", "-isystem../system"]
        compiles = [
            {
                "directory": str(self.root / self.build),
                "file": f"../src/{name}.cpp",
                "arguments": [
                    *(["../compiler", "@../flags.rsp"] if name[-1] < "5" else ["c++"]),
                    *search, *flags, "-c", f"../src/{name}.cpp",
                ],
            }
            for name, flags in self.flags.items()
        ]
        objects = ["main.o"] + [f"{name}.o" for name in self.order[1:]]
        link = {"directory": ".", "output": "app", "arguments": ["c++", *objects, "-o", "app"]}
        self.write(f"{self.build}/compile_commands.json", json.dumps(compiles))
        self.write(f"{self.build}/link_commands.json", json.dumps([link]))

    def check(self, database, *options):
        run = subprocess.run(
            ["odrscan", "check", "-p", self.root / self.build, "--root", self.root,
             "--db", database, "--format", "json", *options],
            stdout=subprocess.PIPE, check=False,
        )
        assert run.returncode in (0, 1, 3), run
        dump = subprocess.run(
            ["odrscan", "dump", "--db", database], stdout=subprocess.PIPE, check=False
        )
        return json.loads(run.stdout), run.returncode, dump.stdout


EDITS = [
    Project.add_unit, Project.remove_unit, Project.edit_source, Project.break_source,
    Project.edit_header_unseen, Project.edit_embedded_file, Project.shadow_header,
    Project.offer_option, Project.change_flags, Project.change_response_file,
    Project.change_compiler, Project.change_link, Project.move,
]


def packs_in(database):
    with sqlite3.connect(database) as connection:
        return connection.execute("SELECT count(*) FROM packs").fetchone()[0]


def main(seed, count):
    chance = random.Random(seed)
    project = Project(chance)
    project.configure()
    project.check("warm.db", "--share-all")
    edits = chance.sample(EDITS, min(count, len(EDITS)))
    edits += chance.choices(EDITS, k=count - len(edits))
    reused = found = 0
    for step, edit in enumerate(edits):
        edit(project)
        project.configure()
        where = f"seed {seed}, step {step}: {edit.__name__}"
        sharing = chance.choice([[], ["--share-all"]])
        warm, warm_exit, warm_records = project.check("warm.db", *sharing)
        Path("cold.db").unlink(missing_ok=True)
        cold, cold_exit, cold_records = project.check("cold.db", "--no-share")
        assert warm["findings"] == cold["findings"], where
        assert (warm_exit, warm_records) == (cold_exit, cold_records), where
        assert packs_in("warm.db") == packs_in("cold.db"), where
        assert [path.name for path in Path().glob("warm.db*")] == ["warm.db"], where
        if edit in (Project.move, Project.change_link, Project.remove_unit):
            assert warm["units"]["parsed"] == 0, where
        reused += warm["units"]["reused"]
        found += len(warm["findings"])
    assert reused > count and found > 0, (reused, found)
    shutil.rmtree(project.root)


main(int(sys.argv[1]), int(sys.argv[2]))
