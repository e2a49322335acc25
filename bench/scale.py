#!/usr/bin/env python3
"""Measure how scans of generated monorepos grow, and what shards cost.

It fails unless each scan reports the planted faults and nothing else. Shards
run one after another, each with all jobs, as they would on machines of their own.
"""

from __future__ import annotations

import argparse
import json
import os
import statistics
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import monorepo
from speed import Command, Cost, measure

REPEATS = 5
FOUND = 1  # The exit code for a planted fault.


@dataclass(frozen=True)
class Repository:
    root: Path
    tool: Path
    jobs: int

    def run(self, expected: int, *words: str) -> Cost:
        log = self.root / "log"
        cost, codes = measure([Command(self.root, (str(self.tool), *words))], 1, log)
        if codes != [expected]:
            sys.exit(f"odrscan {' '.join(words)} exited with {codes[0]}:\n{log.read_text()}")
        return cost

    def scan(self, expected: int, command: str, *words: str) -> Cost:
        return self.run(expected, command, f"-j{self.jobs}", *words)

    def median(self, *words: str) -> Cost:
        costs = [self.run(FOUND, *words) for _ in range(REPEATS)]
        return sorted(costs, key=lambda cost: cost.wall)[REPEATS // 2]

    def findings(self, database: str) -> list[dict[str, object]]:
        self.run(FOUND, "report", "--db", database, "--format", "json", "-o", "report.json")
        found: list[dict[str, object]]
        found = json.loads((self.root / "report.json").read_text())["findings"]
        return found


def show(title: str, cost: Cost) -> None:
    print(f"  {title:24}{cost.wall:9.2f} s{cost.cpu:9.2f} s CPU{cost.megabytes:7.0f} MB",
          flush=True)


def time_shards(repository: Repository, count: int, whole: Cost) -> None:
    names = [f"shard-{number}.db" for number in range(1, count + 1)]
    shards = [repository.scan(0, "index", "--shard", f"{number}/{count}", "--db", name)
              for number, name in enumerate(names, 1)]
    merge = repository.scan(0, "merge", "--db", "merged.db", *names)
    for name, cost in zip([*names, "merge"], [*shards, merge]):
        show(name, cost)
    if repository.findings("merged.db") != repository.findings("build/odrscan.db"):
        sys.exit("the merged findings differ")
    times = [cost.cpu for cost in shards]
    print(f"  the shards take {sum(times) / whole.cpu:.2f} times the CPU of one scan, and "
          f"{(sum(times) + merge.cpu) / whole.cpu:.2f} with the merge; the slowest takes "
          f"{max(times) / statistics.mean(times):.2f} times their mean; the findings are equal")


def time_commands(repository: Repository) -> None:
    show("check, nothing changed", repository.median("check", f"-j{repository.jobs}"))
    for layout in ("text", "json", "html"):
        show(f"report as {layout}", repository.median("report", "--format", layout))
    with (repository.root / "base0/part0.cpp").open("a") as source:
        source.write("int added_by_the_benchmark() { return 1; }\n")
    show("check, one source edited", repository.scan(FOUND, "check"))


def time_size(repository: Repository, units: int, seed: int, shards: int) -> tuple[Cost, int]:
    """Return the cost of the cold scan, and the size of its database."""
    planted = monorepo.generate(repository.root, units, seed)
    print(f"{units} units", flush=True)
    cold = repository.scan(FOUND, "check")
    show("check, cold", cold)
    found = sorted((each["rule"], each["entity"])
                   for each in repository.findings("build/odrscan.db"))
    if found != planted:
        sys.exit(f"found or planted, but not both: {set(found).symmetric_difference(planted)}")
    size = (repository.root / "build/odrscan.db").stat().st_size
    print(f"  all {len(planted)} planted faults and no others; database of {size / 1e6:.1f} MB")
    if shards:
        time_shards(repository, shards, cold)
    time_commands(repository)
    return cold, size


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("units", type=int, nargs="*", default=[1000, 10000])
    parser.add_argument("--shards", type=int, default=4, help="0 leaves them out")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("-j", "--jobs", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--keep", type=Path, help="a new folder to leave the monorepos in")
    parser.add_argument("--tool", type=Path, default=Path(__file__).parent / "../build/bin/odrscan")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        results = [
            time_size(Repository(folder / str(units), options.tool.resolve(), options.jobs),
                      units, options.seed, options.shards)
            for units in options.units
        ]
    (first, first_size), (last, last_size) = results[0], results[-1]
    print(f"{options.units[-1] / options.units[0]:g} times the units take "
          f"{last.wall / first.wall:.1f} times the time, {last.cpu / first.cpu:.1f} times the CPU "
          f"and {last_size / first_size:.1f} times the space")


if __name__ == "__main__":
    main()
