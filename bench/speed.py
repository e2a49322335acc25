#!/usr/bin/env python3
"""Time a cold `odrscan check` against `clang++ -fsyntax-only` and other checkers.

All take the same units and the same number of jobs. odrscan goes first, so a
cold file cache counts against it. Nothing is written into the builds: for the
peers that compile and link, CMake configures a second build with the same
options, and only building it is timed.
"""

from __future__ import annotations

import argparse
import ctypes
import json
import os
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import checkers

COMPILER = re.compile(r"(^|-)(cc|gcc|clang|c\+\+|g\+\+|clang\+\+|mpicc|mpicxx)(-[\d.]+)?$")
WRITES_A_FILE = {"-c", "-MD", "-MMD", "-MP"}
NAMES_A_FILE = {"-o", "-MF", "-MT", "-MQ"}
CACHE_ENTRY = re.compile(r"^([\w.+-]+):([A-Z]+)=(.*)$", re.MULTILINE)
GCC_PROGRAMS = {"CMAKE_C_COMPILER": "gcc", "CMAKE_CXX_COMPILER": "g++",
                "CMAKE_AR": "gcc-ar", "CMAKE_RANLIB": "gcc-ranlib"}
PR_SET_CHILD_SUBREAPER = 36
ODRSCAN = "odrscan check"
CLANG = "clang++ -fsyntax-only"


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
    # A parser that outlives its parent then becomes this process's child, and is counted.
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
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


def succeed(commands: Sequence[Command], jobs: int, scratch: Path) -> Cost:
    """Measure the commands. A failure would make their time meaningless, so it ends the run."""
    log = scratch / "log"
    cost, codes = measure(commands, jobs, log)
    if any(codes):
        sys.exit(f"{log.read_text(errors='replace')[-2000:]}{commands[0].words[0]} failed "
                 f"{sum(map(bool, codes))} of {len(codes)} times, so there is no ratio")
    return cost


def time_odrscan(
    tool: list[str], commands_file: Path, jobs: int, scratch: Path
) -> tuple[Cost, list[Command]]:
    """Return the cost of odrscan, and Clang's commands for the units that it parsed."""
    words = (*tool, "-p", str(commands_file), "-j", str(jobs), "--db", "cold.db",
             "--format", "json", "-o", "report.json", "--fail-on", "never", "--verbose")
    cost = succeed([Command(scratch, words)], 1, scratch)
    messages = (scratch / "log").read_text(errors="replace")
    report = json.loads((scratch / "report.json").read_text())
    skipped = tuple("/" + unit["file"].lstrip("/") for unit in report["skipped"])
    dropped = set(re.findall(r": dropped '(.*)'$", messages, re.MULTILINE))
    commands = baseline(commands_file, skipped, dropped)
    if len(commands) != report["units"]["parsed"]:
        sys.exit(f"odrscan parsed {report['units']['parsed']} units of "
                 f"{len(commands)} commands, so there is no ratio")
    return cost, commands


def configuration(check: checkers.CheckedBuild, build: Path, copy: Path) -> tuple[str, ...]:
    """The CMake command that configures `copy` like `build`, but for the check's flags."""
    entries = CACHE_ENTRY.findall((build / "CMakeCache.txt").read_text())
    known = {name: value for name, _, value in entries}
    options = {name: value.replace(str(build), str(copy))
               for name, kind, value in entries if kind not in ("INTERNAL", "STATIC")}
    for name, value in options.items():
        if re.fullmatch(r"CMAKE_(C|CXX)_FLAGS(_\w+)?", name):
            options[name] = re.sub(r"(?<!\S)-(O\w*|g\d?)(?!\S)", "", value)
    for language in ("C", "CXX"):
        options.pop(f"CMAKE_{language}_COMPILER_LAUNCHER", None)
    for kinds, flags in ((("C", "CXX"), check.compile_flags),
                         (("EXE_LINKER", "SHARED_LINKER", "MODULE_LINKER"), check.link_flags)):
        for name in (f"CMAKE_{kind}_FLAGS" for kind in kinds):
            options[name] = " ".join([options.get(name, ""), *flags])
    options.pop("CMAKE_MAKE_PROGRAM", None)
    for name, program in GCC_PROGRAMS.items():
        options[name] = shutil.which(program) or program
    return (known["CMAKE_COMMAND"], "-G", "Ninja", "-S", known["CMAKE_HOME_DIRECTORY"],
            "-B", str(copy), *(f"-D{name}={value}" for name, value in options.items()))


def time_build(check: checkers.CheckedBuild, commands_file: Path, jobs: int, scratch: Path) -> Cost:
    copy = scratch / "build"
    succeed([Command(scratch, configuration(check, commands_file.parent, copy))], 1, scratch)
    return succeed([Command(copy, ("ninja", f"-j{jobs}"))], 1, scratch)


def time_cppcheck(commands_file: Path, jobs: int, scratch: Path) -> Cost:
    return succeed([Command(scratch, checkers.cppcheck(commands_file, scratch, jobs))], 1, scratch)


PEERS: dict[str, tuple[str, Callable[[Path, int, Path], Cost]]] = {
    "lto": (checkers.LTO.title, partial(time_build, checkers.LTO)),
    "gold": (checkers.GOLD.title, partial(time_build, checkers.GOLD)),
    "cppcheck": ("cppcheck", time_cppcheck),
}


def median(costs: Sequence[Cost]) -> Cost:
    """The median times and the highest memory."""
    return Cost(
        statistics.median(each.wall for each in costs),
        statistics.median(each.cpu for each in costs),
        max(each.megabytes for each in costs),
    )


def compare(
    tool: list[str], commands_file: Path, options: argparse.Namespace
) -> Iterator[tuple[str, Cost]]:
    """Each checker's title and cost, odrscan's first."""
    ours, clang = [], []
    for _ in range(options.runs):
        with tempfile.TemporaryDirectory() as scratch:
            cost, commands = time_odrscan(tool, commands_file, options.jobs, Path(scratch))
            ours.append(cost)
            clang.append(succeed(commands, options.jobs, Path(scratch)))
    print(f"\n{commands_file.parent}: {len(commands)} units, {options.jobs} at a time")
    print(f"{'':30}{'wall':>11}{'CPU':>11}{'largest process':>17}{'ratio':>9}{'of CPU':>9}")
    yield ODRSCAN, median(ours)
    yield CLANG, median(clang)
    for title, run in (PEERS[name] for name in dict.fromkeys(options.peer)):
        with tempfile.TemporaryDirectory() as scratch:
            yield title, run(commands_file, options.jobs, Path(scratch))


def read_options() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="Other options, such as --no-share or --root=DIR, go to odrscan.",
    )
    parser.add_argument("builds", type=Path, nargs="+", metavar="BUILD",
                        help="a build folder or its compile_commands.json")
    parser.add_argument("-j", "--jobs", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--runs", type=int, default=1,
                        help="report the median of this many runs of odrscan and Clang")
    parser.add_argument("--peer", choices=PEERS, action="append", default=[],
                        help="also time this checker, once; may be repeated")
    parser.add_argument("--tool", type=Path, default=Path(__file__).parent / "../build/bin/odrscan")
    options, extra = parser.parse_known_args()
    if min(options.jobs, options.runs) < 1:
        parser.error("--jobs and --runs must be at least 1")
    options.builds = [(path / "compile_commands.json" if path.is_dir() else path).resolve()
                      for path in options.builds]
    for path in options.builds:
        if not path.is_file():
            parser.error(f"'{path}' does not exist")
        if {"lto", "gold"} & set(options.peer) and not path.with_name("CMakeCache.txt").exists():
            parser.error(f"the peers lto and gold need a CMake build, and '{path.parent}' is none")
    return options, extra


def main() -> None:
    options, extra = read_options()
    tool = [str(options.tool.resolve()), "check", *extra]
    ratios: dict[str, list[tuple[float, float]]] = {}
    for commands_file in options.builds:
        for title, cost in compare(tool, commands_file, options):
            row = f"{title:30}{cost.wall:9.2f} s{cost.cpu:9.2f} s{cost.megabytes:14.0f} MB"
            if title == ODRSCAN:
                ours = cost
            else:
                ratios.setdefault(title, []).append((cost.wall / ours.wall, cost.cpu / ours.cpu))
                row += "".join(f"{ratio:7.2f} x" for ratio in ratios[title][-1])
            print(row, flush=True)

    if len(options.builds) > 1:
        print(f"\ngeometric means over {len(options.builds)} builds")
        for title, pairs in ratios.items():
            means = (statistics.geometric_mean(column) for column in zip(*pairs))
            print(f"{title:69}" + "".join(f"{mean:7.2f} x" for mean in means))


if __name__ == "__main__":
    main()
