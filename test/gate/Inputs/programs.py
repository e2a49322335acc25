"""Describes a build of several programs in the current folder.

Each argument is a program with its units: "app: net.cpp -DSLOTS=16, io.cpp".
They are linked in that order, before a source that holds nothing but main.
"""

import json
import shlex
import sys
import zlib
from pathlib import Path


def describe(programs, folder=Path()):
    (folder / "entry.cpp").write_text("int main() {}\n")
    compiles, links = {}, []
    for program in programs:
        name, units = program.split(":", 1)
        objects = []
        for unit in [*units.split(","), "entry.cpp"]:
            source, *flags = shlex.split(unit)
            output = f"{source}.{zlib.crc32(unit.strip().encode()):08x}.o"
            arguments = ["c++", *flags, "-c", source, "-o", output]
            compiles[output] = {"directory": ".", "file": source, "arguments": arguments}
            objects.append(output)
        links.append({"directory": ".", "output": name, "arguments": ["c++", *objects, "-o", name]})
    (folder / "compile_commands.json").write_text(json.dumps(list(compiles.values())))
    (folder / "link_commands.json").write_text(json.dumps(links))


if __name__ == "__main__":
    describe(sys.argv[1:])
