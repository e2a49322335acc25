"""Compares odrscan's reading of shell words with that of sh. Usage: quoting.py SEED."""

import json
import random
import re
import subprocess
import sys
from pathlib import Path

LETTERS = "ab \"'\\$`&|;<>()#=*"


def piece(rng):
    """Some letters under one of the shell's three ways to quote."""
    text = "".join(rng.choices(LETTERS, k=rng.randrange(4)))
    return rng.choice([
        "".join("\\" + letter for letter in text),
        "'" + text.replace("'", "") + "'",
        '"' + re.sub(r'["\\$`]', r"\\\g<0>", text) + rng.choice(["", "\\a", "\\\n"]) + '"',
    ])


def main():
    rng = random.Random(int(sys.argv[1]))
    # odrscan lists the options that it does not know, which shows their words.
    line = " ".join(
        f"--unknown{index}:" + "".join(piece(rng) for _ in range(3)) for index in range(300)
    )
    Path("a.c").write_text("")
    entry = {"directory": ".", "file": "a.c", "command": f"cc {line} -c a.c"}
    Path("compile_commands.json").write_text(json.dumps([entry]))
    expected = subprocess.check_output(["sh", "-c", "printf '%s\\n' " + line], text=True)
    log = subprocess.run(["odrscan", "check", "-v"], check=True, capture_output=True, text=True)
    actual = re.findall(r"dropped '(.*)'$", log.stderr, re.MULTILINE)
    assert len(actual) == 300, log.stderr
    for ours, theirs in zip(actual, expected.splitlines()):
        assert ours == theirs, (ours, theirs)


main()
