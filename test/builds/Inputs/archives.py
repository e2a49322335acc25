"""Compares odrscan's archives with those of the real ar. Usage: archives.py SEED."""

import json
import random
import re
import subprocess
import sys
from pathlib import Path

# Each holds its own path, so that namesakes can be told apart in an archive.
OBJECTS = ["a.o", "b.o", "c.o", "sub/a.o", "sub/b.o", "sub/d.o"]


def commands_for(archive, rng):
    """Some commands that add no object twice."""
    unused = rng.sample(OBJECTS, len(OBJECTS))
    lines = [f"ar cq {archive} {unused.pop()}"]
    while unused:
        members = " ".join(unused.pop() for _ in range(min(len(unused), rng.randint(1, 3))))
        lines.append(rng.choice([
            f"ar qc {archive} {members}",
            f"ar rcsD {archive} {members}",
            f"ar -r -c {archive} {members} && ranlib {archive}",
            f"ar d {archive} {members}",
            f"rm -f {archive} && ar cr {archive} {members}",
        ]))
    return lines


def main():
    rng = random.Random(int(sys.argv[1]))
    Path("sub").mkdir()
    for name in OBJECTS:
        Path(name).write_text(name + "\n")
    archives = [f"lib{index}.a" for index in range(20)]
    lines = [line for archive in archives for line in commands_for(archive, rng)]
    subprocess.run(["sh", "-ec", "\n".join(lines)], check=True)

    Path("a.c").write_text("")
    Path("compile_commands.json").write_text(
        json.dumps([{"directory": ".", "file": "a.c", "command": "cc -c a.c"}]))
    Path("link_commands.json").write_text(
        json.dumps([{"directory": ".", "command": line} for line in lines]))
    dump = subprocess.check_output(["odrscan", "dump"], text=True)
    ours = dict(re.findall(r"^link (\S+) archive bfd\n((?:  input .*\n)*)", dump, re.MULTILINE))
    for archive in archives:
        theirs = subprocess.check_output(["ar", "p", archive], text=True).split()
        assert ours[archive].split()[1::2] == theirs, (archive, ours[archive], theirs)


main()
