"""Describes a build of one program, 'app', in the current folder.

Each argument is a source with its flags: "net.cpp -DSLOTS=16". They are linked
in that order, before a source that holds nothing but main.
"""

import json
import shlex
import sys
from pathlib import Path


def describe(folder, units, links=()):
    """With link commands of its own, the build brings its own main."""
    if not links:
        (folder / "entry.cpp").write_text("int main() {}\n")
        units = [*units, "entry.cpp"]
    compiles = []
    for unit in units:
        source, *flags = shlex.split(unit)
        output = str(Path(source).with_suffix(".o"))
        arguments = ["cc" if source.endswith(".c") else "c++", *flags, "-c", source, "-o", output]
        compiles.append({"directory": ".", "file": source, "arguments": arguments})
    objects = [entry["arguments"][-1] for entry in compiles]
    commands = links or [shlex.join(["c++", *objects, "-o", "app"])]
    entries = [{"directory": ".", "command": command} for command in commands]
    (folder / "compile_commands.json").write_text(json.dumps(compiles))
    (folder / "link_commands.json").write_text(json.dumps(entries))


if __name__ == "__main__":
    describe(Path(), sys.argv[1:])
