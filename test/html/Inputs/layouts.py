"""Holds the pictures of random structs against what g++ makes of them."""

import random
import subprocess
import sys
from pathlib import Path

from unpack import findings_in

COUNT = 40
TYPES = ["char", "short", "int", "long", "long double", "void *", "Inner"]


def random_struct(number, rng):
    """Its text, and statements that print its size and its members' places."""
    lines = ["virtual void run() {}"] * (rng.random() < 0.3)
    prints = [f'printf("S{number} %zu\\n", sizeof(S{number}));']
    count = rng.randint(2, 7)
    optional = rng.randrange(count)
    for at in range(count):
        member = f"S{number}::m{at}"
        line = f"{rng.choice(TYPES)} m{at}{rng.choice(['', '', '[3]'])};"
        show = f'printf("{member} %zu %zu\\n", offsetof(S{number}, m{at}), sizeof({member}));'
        guard = f"#ifdef M{number}\n{{}}\n#endif" if at == optional else "{}"
        lines.append(guard.format(line))
        prints.append(guard.format(show))
    text = f"struct S{number}{rng.choice(['', ' : Inner'])} {{\n" + "\n".join(lines) + "\n};"
    return f"#pragma pack({rng.choice(['', '', '1', '2'])})\n{text}\n", "\n".join(prints) + "\n"


def drawn(report, own):
    """The same lines as the program prints. The parts must tile each struct."""
    for finding in findings_in(report):
        variant = finding["variants"][own]
        name = variant["lines"][0]["text"].split()[1]
        layout = variant["layout"]
        yield f"{name} {layout['size']}"
        end = 0
        for part in layout["parts"]:
            assert part["offset"] == end, (name, part)
            end += part["bits"]
            if part["kind"] == "field":
                yield f"{name}::{part['name']} {part['offset'] // 8} {part['bits'] // 8}"
        assert end == 8 * layout["size"], name


def output_of(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


rng = random.Random(1)
structs, prints = zip(*(random_struct(number, rng) for number in range(COUNT)))
Path("types.h").write_text("struct Inner { int a; char b; };\n" + "".join(structs))
Path("a.cpp").write_text('#include "types.h"\n')
Path("b.cpp").write_text('#include "types.h"\n')
Path("print.cpp").write_text(
    f'#include <cstddef>\n#include <cstdio>\n#include "types.h"\nint main() {{\n{"".join(prints)}}}'
)
flags = [f"-DM{number}" for number in range(COUNT)]
output_of(sys.executable, sys.argv[1], "a.cpp", " ".join(["b.cpp", *flags]))
report = output_of("odrscan", "check", "--fail-on", "never", "--format", "html")
for own, words in enumerate([[], flags]):
    output_of("g++", "-w", *words, "print.cpp", "-o", "print")
    assert list(drawn(report, own)) == output_of("./print").splitlines()
