#!/usr/bin/env python3
"""Time the re-checks of a pre-merge gate against a cold `odrscan check`.

It works on copies of the checkout, whose build folder must lie inside it.
"""

from __future__ import annotations

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Checkout:
    root: Path
    build: Path

    def copy(self, root: Path, build_name: str) -> Checkout:
        """A copy with new timestamps, as if it had been configured at its own place."""
        shutil.copytree(self.root, root, symlinks=True, copy_function=shutil.copy)
        build = (root / self.build.relative_to(self.root)).rename(root / build_name)
        for path in build.rglob("*"):
            if path.is_file() and not path.is_symlink():
                text = path.read_bytes()
                if b"\0" not in text:
                    text = text.replace(bytes(self.build), bytes(build))
                    path.write_bytes(text.replace(bytes(self.root), bytes(root)))
        return Checkout(root, build)


def check(tool: Path, checkout: Checkout, database: Path) -> tuple[float, int]:
    """Return the seconds that a check takes, and the number of units that it parses."""
    start = time.monotonic()
    run = subprocess.run(
        [tool, "check", "-p", checkout.build, "--root", checkout.root, "--db", database,
         "--format", "json", "--fail-on", "never"],
        stdout=subprocess.PIPE, check=False,
    )
    seconds = time.monotonic() - start
    if run.returncode != 0:
        sys.exit(f"odrscan exited with {run.returncode}")
    return seconds, json.loads(run.stdout)["units"]["parsed"]


def alone(checkout: Checkout, source: Path) -> Checkout:
    """A build of the units of `source`, with no links."""
    entries = json.loads((checkout.build / "compile_commands.json").read_text())
    chosen = [each for each in entries if Path(each["directory"], each["file"]) == source]
    build = checkout.root / "one-source"
    build.mkdir()
    (build / "compile_commands.json").write_text(json.dumps(chosen))
    return Checkout(checkout.root, build)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="the checkout")
    parser.add_argument("build", type=Path, help="its build folder")
    parser.add_argument("source", type=Path, help="the source file to edit")
    parser.add_argument("--tool", type=Path, default=Path(__file__).parent / "../build/bin/odrscan")
    options = parser.parse_args()
    tool = options.tool.resolve()
    original = Checkout(options.root.resolve(), options.build.resolve())

    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name).resolve()
        database = scratch / "odrscan.db"
        night = original.copy(scratch / "night", "nightly-build")
        gate = original.copy(scratch / "pull-request", "gate-build")
        source = gate.root / options.source.resolve().relative_to(original.root)
        runs = {"cold": check(tool, night, database)}
        runs["nothing changed"] = check(tool, night, database)
        runs["another checkout"] = check(tool, gate, database)
        with source.open("a") as text:
            text.write("\nint added_by_the_benchmark(void) { return 1; }\n")
        runs["one source edited"] = check(tool, gate, database)
        runs["that source alone, cold"] = check(tool, alone(gate, source), scratch / "alone.db")

    print(f"{'':26}{'wall':>10}{'parsed':>8}{'of cold':>9}")
    for title, (seconds, parsed) in runs.items():
        print(f"{title:26}{seconds:8.2f} s{parsed:8}{seconds / runs['cold'][0]:9.1%}")


if __name__ == "__main__":
    main()
