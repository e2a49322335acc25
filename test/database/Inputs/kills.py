"""Kills scans at random moments, and holds each resumed one against a whole one.

Usage: kills.py SEED KILLS, in an empty folder. Each command meets each blow in
turn. A blow that comes too late does not count, and is tried again.
"""

import collections
import itertools
import json
import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import processes

UNITS = 12
SCAN = ["-j2", "--share-all"]
COMMANDS = {
    "check": ["check", *SCAN, "--format", "json", "-o", "report.json"],
    "index": ["index", *SCAN],
    "shard": ["index", *SCAN, "--shard", "1/2", "--db", "1.db"],
    "merge": ["merge", "--db", "odrscan.db", "1.db", "2.db"],
}
BLOWS = ["kill -9 of the driver", "Ctrl-C", "kill -9 of a worker", "kill -9 of all workers"]
WATCHED = ["--verbose", "--eager-progress"]


def write_build():
    """Every other unit reads ring.h, so an edit of it leaves the rest to reuse."""
    Path("wire.h").write_text("#pragma once\nstruct Frame { char bytes[WIDTH + 1]; };\n")
    entries, objects = [], []
    for number in range(UNITS):
        source = f"unit{number}.cpp"
        header, use = ("ring.h", "capacity()") if number % 2 else ("wire.h", "sizeof(Frame)")
        name = f"f{number}" if number else "main"
        Path(source).write_text(f'#include "{header}"\nint {name}() {{ return {use}; }}\n')
        command = f"c++ -DSLOTS={number % 3} -DWIDTH={number % 4} -c {source}"
        entries.append({"directory": ".", "file": source, "command": command})
        objects.append(f"unit{number}.o")
    Path("compile_commands.json").write_text(json.dumps(entries))
    link = {"directory": ".", "arguments": ["ld", "-e", "main", *objects, "-o", "app"]}
    Path("link_commands.json").write_text(json.dumps([link]))


def write_ring(version):
    Path("ring.h").write_text(
        "#pragma once\n" + "\n" * version + "inline int capacity() { return SLOTS; }\n"
    )


def odrscan(*words):
    return subprocess.run(["odrscan", *words], capture_output=True, text=True, check=False)


def finish(*words):
    run = odrscan(*words)
    assert run.returncode == (words[0] == "check"), run
    return run


def report():
    """Nothing if the database holds no finished scan."""
    run = odrscan("report", "--format", "json")
    if run.returncode != 2:
        return json.loads(run.stdout)
    assert "no finished scan" in run.stderr or "no such file" in run.stderr, run
    return None


def remove_databases():
    for path in Path().glob("*.db"):
        path.unlink()


def scan_shard(number):
    return finish("index", "--verbose", "--shard", f"{number}/2", "--db", f"{number}.db")


def strike(blow, driver):
    """Return whether a worker was there to be killed, if that is the blow."""
    if blow == "Ctrl-C":
        os.killpg(driver, signal.SIGINT)
    elif blow == "kill -9 of the driver":
        os.kill(driver, signal.SIGKILL)
    else:
        workers = processes.started_by(driver)
        return processes.kill(workers if "all" in blow else workers[-1:])
    return False


class Trial:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.findings, self.lines = [], {}
        write_build()
        for version in (1, 0):
            remove_databases()
            write_ring(version)
            finish(*COMMANDS["check"])
            self.findings.insert(0, report()["findings"])
        assert len(self.findings[0]) == 2 and self.findings[0] != self.findings[1]
        self.in_shard = UNITS - scan_shard(2).stderr.count("parsing, because")
        for name, words in COMMANDS.items():
            Path("odrscan.db").unlink(missing_ok=True)
            self.lines[name] = finish(*words, *WATCHED).stderr.count("\n")
        self.version = 0

    def prepare(self, command):
        """Leave work for the command, and return how many units it has to parse."""
        cold = self.chance.random() < 0.5
        if cold:
            remove_databases()
        elif command != "shard":
            finish(*COMMANDS["index"])
        self.version = 1 - self.version
        write_ring(self.version)
        if command == "merge":
            scan_shard(1)
            scan_shard(2)
            return 0
        if command == "shard":
            return self.in_shard
        return UNITS if cold else UNITS // 2

    def disturb(self, command, blow):
        """Return whether the blow landed, and how many units were seen to finish."""
        scan = processes.start(["odrscan", *COMMANDS[command], *WATCHED], stderr=subprocess.PIPE)
        lines = [scan.stderr.readline() for _ in range(self.chance.randrange(self.lines[command]))]
        time.sleep(self.chance.random() ** 3 * 0.02)
        hit_worker = strike(blow, scan.pid)
        rest = scan.stderr.read()
        code = processes.wait_for_all(scan)
        if code >= 0 or "worker" in blow:
            assert code == (command == "check"), rest
            if command != "shard":
                assert report()["findings"] == self.findings[self.version]
        return hit_worker or code < 0, sum(b"odrscan: parsing: " in line for line in lines)

    def run(self, command, blow):
        work = self.prepare(command)
        landed, seen = self.disturb(command, blow)
        json.loads(Path("report.json").read_text())
        left = report()
        assert left is None or not left["complete"] or left["findings"] in self.findings

        again = finish(*COMMANDS[command], "--verbose").stderr.count("parsing, because")
        # Progress is shown just before a unit is stored.
        assert again <= work - max(seen - 1, 0), (command, blow, again, work, seen)
        if command == "shard":
            scan_shard(2)
            finish(*COMMANDS["merge"])
        whole = report()
        assert whole["complete"] and whole["findings"] == self.findings[self.version]
        assert not list(Path().glob("*.db?*"))
        return landed


def main(seed, kills):
    trial = Trial(seed)
    landed = collections.Counter()
    turns = itertools.cycle(itertools.product(COMMANDS, BLOWS))
    for command, blow in itertools.islice(turns, kills):
        assert any(trial.run(command, blow) for _ in range(200)), "no blow landed"
        landed[command, blow] += 1
    for (command, blow), count in landed.items():
        print(f"{command}: {blow}: {count}")


main(int(sys.argv[1]), int(sys.argv[2]))
