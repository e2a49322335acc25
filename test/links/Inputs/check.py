"""Runs `odrscan check` on the build that some scripts describe, one command a line.

Arguments from the first one that starts with a dash are passed on.
"""

import itertools
import json
import os
import shlex
import sys
from pathlib import Path

scripts = list(itertools.takewhile(lambda word: word[0] != "-", sys.argv[1:]))
compiles, links = [], []
for line in "".join(Path(script).read_text() for script in scripts).splitlines():
    words = shlex.split(line)
    entry = {"directory": os.getcwd(), "arguments": words}
    if "-c" in words:
        compiles.append({**entry, "file": words[words.index("-c") + 1]})
    elif words:
        links.append({**entry, "output": words[2 if words[0] == "ar" else words.index("-o") + 1]})

Path("compile_commands.json").write_text(json.dumps(compiles))
Path("link_commands.json").unlink(missing_ok=True)
if links:
    Path("link_commands.json").write_text(json.dumps(links))
os.execvp("odrscan", ["odrscan", "check", "-p", ".", "--root", ".", *sys.argv[1 + len(scripts):]])
