"""Kills scans at random moments, and holds each resumed one against a whole one.

Usage: kills.py SEED KILLS, in an empty folder.
"""

import json
import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

UNITS = 16
CHECK = ["odrscan", "check", "--format", "json", "--share-all"]


def write_build():
    Path("ring.h").write_text("#pragma once\ninline int capacity() { return SLOTS; }\n")
    entries = []
    for number in range(UNITS):
        source = f"unit{number}.cpp"
        Path(source).write_text(f'#include "ring.h"\nint f{number}() {{ return capacity(); }}\n')
        command = f"c++ -DSLOTS={number % 2} -c {source}"
        entries.append({"directory": ".", "file": source, "command": command})
    Path("compile_commands.json").write_text(json.dumps(entries))


def finished_scan():
    run = subprocess.run(CHECK, stdout=subprocess.PIPE, check=False)
    assert run.returncode == 1, run
    assert [path.name for path in Path().glob("odrscan.db*")] == ["odrscan.db"]
    return json.loads(run.stdout)


def killed_scan(chance):
    """Return the number of units that the scan was seen to finish."""
    scan = subprocess.Popen(
        [*CHECK, "--eager-progress"], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    lines = [scan.stderr.readline() for _ in range(chance.randrange(UNITS + 3))]
    time.sleep(chance.random() * 0.02)
    os.kill(scan.pid, signal.SIGKILL)
    scan.stderr.read()  # Returns once no parser is left.
    scan.wait()
    return sum(b"parsing:" in line for line in lines)


def main(seed, kills):
    chance = random.Random(seed)
    write_build()
    expected = finished_scan()["findings"]
    assert expected
    for step in range(kills):
        if chance.random() < 0.5:
            Path("odrscan.db").unlink()
        else:
            with open("ring.h", "a") as header:
                header.write("\n")
        seen = killed_scan(chance)
        resumed = finished_scan()
        assert resumed["findings"] == expected, step
        # Progress is shown just before a unit is stored.
        assert resumed["units"]["reused"] >= seen - 1, step


main(int(sys.argv[1]), int(sys.argv[2]))
