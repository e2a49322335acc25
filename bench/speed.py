#!/usr/bin/env python3
"""Time a cold `odrscan check` against `clang++ -fsyntax-only` on one build.

Both take the build's own commands and the same number of jobs. odrscan goes
first, so a cold file cache counts against it. Nothing is written into the build.
"""

from __future__ import annotations

import argparse
import ctypes
import json
import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

COMPILER = re.compile(r"(^|-)(cc|gcc|clang|c\+\+|g\+\+|clang\+\+|mpicc|mpicxx)(-[\d.]+)?$")
WRITES_A_FILE = {"-c", "-MD", "-MMD", "-MP"}
NAMES_A_FILE = {"-o", "-MF", "-MT", "-MQ"}
PR_SET_CHILD_SUBREAPER = 36


@dataclass(frozen=True)
class Command:
    directory: Path
    words: tuple[str, ...]


@dataclass
class Cost:
    wall: float = 0
    cpu: float = 0
    megabytes: float = 0  # The peak resident size of the largest process.


def measure(commands: Sequence[Command], jobs: int, log: Path) -> tuple[Cost, list[int]]:
    """Run the commands, `jobs` at a time. Return their cost and their exit codes."""
    cost = Cost()
    codes = []
    waiting = list(reversed(commands))
    running: dict[int, subprocess.Popen[bytes]] = {}
    start = time.monotonic()
    with log.open("wb") as output:
        while True:
            while waiting and len(running) < jobs:
                command = waiting.pop()
                process = subprocess.Popen(
                    command.words, cwd=command.directory, stdout=output, stderr=output
                )
                running[process.pid] = process
            try:
                pid, status, usage = os.wait4(-1, 0)
            except ChildProcessError:
                break
            cost.cpu += usage.ru_utime + usage.ru_stime
            cost.megabytes = max(cost.megabytes, usage.ru_maxrss / 1024)
            if pid in running:
                codes.append(os.waitstatus_to_exitcode(status))
                running.pop(pid).returncode = codes[-1]
    cost.wall = time.monotonic() - start
    return cost, codes


def parse_only(words: list[str], directory: Path, dropped: set[str]) -> Iterator[str]:
    """The words of a compile command, changed to have Clang parse and write nothing."""
    at = next((i for i, word in enumerate(words) if COMPILER.search(Path(word).name)), 0)
    yield "clang++-22" if re.search(r"\+\+|cxx", Path(words[at]).name) else "clang-22"
    rest = iter(words[at + 1:])
    for word in rest:
        if word in NAMES_A_FILE:
            next(rest, None)
        elif word.startswith("@") and not (directory / word[1:]).exists():
            continue
        elif word not in WRITES_A_FILE and word not in dropped:
            yield word
    yield from ("-fsyntax-only", "-Wno-everything")


def baseline(commands_file: Path, skipped: tuple[str, ...], dropped: set[str]) -> list[Command]:
    """One command for each unit whose source's path has none of the `skipped` endings."""
    commands = {}
    for entry in json.loads(commands_file.read_text(encoding="utf-8-sig")):
        directory = commands_file.parent / entry["directory"]
        words = entry.get("arguments") or shlex.split(entry["command"])
        if not str((directory / entry["file"]).resolve()).endswith(skipped):
            commands[directory, *words] = Command(
                directory, tuple(parse_only(words, directory, dropped))
            )
    return list(commands.values())


def compare(tool: list[str], commands_file: Path, jobs: int) -> tuple[Cost, Cost, int]:
    """Return the cost of odrscan, the cost of Clang and the number of units."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        log = scratch / "log"
        words = (*tool, "-p", str(commands_file), "-j", str(jobs), "--db", "cold.db",
                 "--format", "json", "-o", "report.json", "--fail-on", "never", "--verbose")
        ours, codes = measure([Command(scratch, words)], 1, log)
        messages = log.read_text(errors="replace")
        if codes != [0]:
            sys.exit(f"{messages[-2000:]}odrscan exited with {codes[0]}, so there is no ratio")
        report = json.loads((scratch / "report.json").read_text())

        skipped = tuple("/" + unit["file"].lstrip("/") for unit in report["skipped"])
        dropped = set(re.findall(r": dropped '(.*)'$", messages, re.MULTILINE))
        commands = baseline(commands_file, skipped, dropped)
        if len(commands) != report["units"]["parsed"]:
            sys.exit(f"odrscan parsed {report['units']['parsed']} units of "
                     f"{len(commands)} commands, so there is no ratio")

        theirs, codes = measure(commands, jobs, log)
        if any(codes):
            sys.exit(f"{log.read_text(errors='replace')[:2000]}Clang failed on "
                     f"{sum(map(bool, codes))} units, so there is no ratio")
        return ours, theirs, len(commands)


def summarize(name: str, costs: Sequence[Cost]) -> Cost:
    """Print and return the median times and the highest memory."""
    cost = Cost(
        statistics.median(each.wall for each in costs),
        statistics.median(each.cpu for each in costs),
        max(each.megabytes for each in costs),
    )
    print(f"{name:24}{cost.wall:9.2f} s{cost.cpu:9.2f} s{cost.megabytes:15.0f} MB")
    return cost


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other options, such as --no-share, go to odrscan."
    )
    parser.add_argument("build", type=Path, help="a build folder or its compile_commands.json")
    parser.add_argument("-j", "--jobs", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--runs", type=int, default=1, help="report the median of this many")
    parser.add_argument("--tool", type=Path, default=Path(__file__).parent / "../build/bin/odrscan")
    options, extra = parser.parse_known_args()
    if min(options.jobs, options.runs) < 1:
        parser.error("--jobs and --runs must be at least 1")
    commands_file = options.build.resolve()
    if commands_file.is_dir():
        commands_file /= "compile_commands.json"

    # A parser that outlives its parent then becomes this process's child, and is counted.
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    tool = [str(options.tool.resolve()), "check", *extra]
    runs = [compare(tool, commands_file, options.jobs) for _ in range(options.runs)]

    print(f"{runs[0][2]} units, {options.jobs} at a time")
    print(f"{'':24}{'wall':>11}{'CPU':>11}{'largest process':>18}")
    theirs = summarize("clang++ -fsyntax-only", [run[1] for run in runs])
    ours = summarize("odrscan check", [run[0] for run in runs])
    print(f"{'ratio':24}{theirs.wall / ours.wall:9.2f} x{theirs.cpu / ours.cpu:9.2f} x")


if __name__ == "__main__":
    main()
