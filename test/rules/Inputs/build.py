"""Describes a build of one program, 'app', in the current folder.

Each argument is a source with its flags: "net.cpp -DSLOTS=16". They are linked
in that order, before a source that holds nothing but main.
"""

import json
import shlex
import sys
from pathlib import Path


def describe(folder, units):
    (folder / "entry.cpp").write_text("int main() {}\n")
    compiles = []
    for unit in [*units, "entry.cpp"]:
        source, *flags = shlex.split(unit)
        output = str(Path(source).with_suffix(".o"))
        arguments = ["c++", *flags, "-c", source, "-o", output]
        compiles.append({"directory": ".", "file": source, "arguments": arguments})
    objects = [entry["arguments"][-1] for entry in compiles]
    link = {"directory": ".", "output": "app", "arguments": ["c++", *objects, "-o", "app"]}
    (folder / "compile_commands.json").write_text(json.dumps(compiles))
    (folder / "link_commands.json").write_text(json.dumps([link]))


if __name__ == "__main__":
    describe(Path(), sys.argv[1:])
