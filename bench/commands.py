#!/usr/bin/env python3
"""Time each of odrscan's commands on builds of your own, and write nothing into them.

`index` is cold and runs once. The others start from its database, and are medians of five.
"""

from __future__ import annotations

import argparse
import json
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from speed import Command, Cost, median, succeed

REPEATS = 5
FORMATS = ("text", "json", "html", "baseline", "sarif", "gitlab", "junit")
SHARDS = ("1.db", "2.db")


def time_commands(tool: Path, build: Path, scratch: Path) -> Iterator[tuple[str, Cost]]:
    def run(command: str, database: str, *words: str) -> Cost:
        line = (str(tool), command, "-p", str(build), "--db", database, *words)
        return succeed([Command(scratch, line)], 1, scratch)

    def repeat(command: str, *words: str) -> Cost:
        return median([run(command, "whole.db", *words) for _ in range(REPEATS)])

    yield "index, cold", run("index", "whole.db")
    yield "check, nothing changed", repeat("check", "--fail-on", "never")
    for layout in FORMATS:
        yield f"report as {layout}", repeat("report", "--fail-on", "never", "--format", layout,
                                            "-o", f"report.{layout}")
    findings = json.loads((scratch / "report.json").read_text())["findings"]
    yield "explain", repeat("explain", findings[0]["id"] if findings else "*")

    # Shards that reuse the scan hold the same records as cold ones.
    for number, shard in enumerate(SHARDS, 1):
        shutil.copy(scratch / "whole.db", scratch / shard)
        run("index", shard, "--shard", f"{number}/{len(SHARDS)}")
    yield "merge of two shards", median([run("merge", f"merged-{number}.db", *SHARDS)
                                         for number in range(REPEATS)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("builds", type=Path, nargs="+", metavar="BUILD", help="a build folder")
    parser.add_argument("--tool", type=Path, default=Path(__file__).parent / "../build/bin/odrscan")
    options = parser.parse_args()
    tool = options.tool.resolve()
    for build in options.builds:
        print(build)
        with tempfile.TemporaryDirectory() as scratch:
            first = None
            for title, cost in time_commands(tool, build.resolve(), Path(scratch)):
                first = first or cost
                print(f"  {title:24}{cost.wall:9.3f} s{cost.megabytes:7.0f} MB"
                      f"{cost.wall / first.wall:9.1%} of cold", flush=True)


if __name__ == "__main__":
    main()
