#!/usr/bin/env python3
"""Count the labelled cases in which odrscan and each other checker report a fault.

A case is a `.case` file in the syntax of LLVM's split-file: labels in a comment, a
section `build` with one command a line, and a section for each source. Its label is
`// @error`, `// @finding`, `// @harmless` or `// @clean`. `// @link fails` says that
the plain build does not link, and `// @links hidden` that odrscan gets no link commands.

Any report about the One Definition Rule counts, whichever entity it names.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

import checkers

BROKEN_LINK = re.compile(r"undefined reference|multiple definition|TLS .* mismatches")


class Kind(Enum):
    SILENT = "faults that link"
    LOUD = "faults that break the link"
    HARMLESS = "broken in form only"
    CLEAN = "clean"


@dataclass(frozen=True)
class Case:
    name: str
    kind: Kind
    hides_links: bool
    commands: list[list[str]]
    sources: dict[str, str]


def read_case(path: Path, folder: Path) -> Case:
    head, *rest = re.split(r"^//--- (\S+)\n", path.read_text(encoding="utf-8-sig"), flags=re.M)
    labels = set(re.findall(r"^// @([a-z-]+)", head, flags=re.M))
    sections = dict(zip(rest[::2], rest[1::2]))
    if "build" not in sections or not labels & {"error", "finding", "harmless", "clean"}:
        sys.exit(f"{path}: a case needs a label and a section 'build'")
    if labels & {"error", "finding"}:
        kind = Kind.LOUD if "link" in labels else Kind.SILENT
    else:
        kind = Kind.CLEAN if "clean" in labels else Kind.HARMLESS
    commands = [shlex.split(line) for line in sections.pop("build").splitlines() if line.strip()]
    name = str(path.relative_to(folder).with_suffix(""))
    return Case(name, kind, "links" in labels, commands, sections)


class Trial:
    """One checker on its own copy of one case. What it prints is kept there, in `log`."""

    def __init__(self, case: Case, folder: Path) -> None:
        self.case, self.folder = case, folder
        for name, text in case.sources.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        entries = [{"directory": str(folder), "arguments": words} for words in case.commands]
        compiles, links = [], []
        for entry, words in zip(entries, case.commands):
            if "-c" in words:
                compiles.append(entry | {"file": str(folder / words[words.index("-c") + 1])})
            else:
                output = words[2] if words[0] == "ar" else words[words.index("-o") + 1]
                links.append(entry | {"output": output})
        (folder / "compile_commands.json").write_text(json.dumps(compiles))
        if not case.hides_links:
            (folder / "link_commands.json").write_text(json.dumps(links))

    def run(self, words: Sequence[str]) -> tuple[int, str]:
        done = subprocess.run(words, cwd=self.folder, env=os.environ | {"LC_ALL": "C"}, text=True,
                              errors="replace", stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        with (self.folder / "log").open("a") as log:
            log.write(f"$ {shlex.join(words)}\n{done.stdout}")
        return done.returncode, done.stdout

    def build(self, mode: checkers.CheckedBuild, report: str) -> bool | None:
        """Whether it prints `report` or meets a broken symbol. None if it fails otherwise."""
        reported = False
        for words in self.case.commands:
            flags = mode.compile_flags if "-c" in words else mode.link_flags
            status, output = self.run(words if words[0] == "ar" else [*words, *flags])
            reported |= bool(re.search(report, output))
            if status:
                return True if reported or BROKEN_LINK.search(output) else None
        return reported


def odrscan(trial: Trial, tool: Path) -> bool | None:
    status, _ = trial.run([str(tool), "check", "--root", ".", "--fail-on", "warning"])
    return {0: False, 1: True}.get(status)


def lto(trial: Trial) -> bool | None:
    return trial.build(checkers.LTO, r"\[-W(odr|lto-type-mismatch)\]")


def gold(trial: Trial) -> bool | None:
    return trial.build(checkers.GOLD, "possible ODR violation")


def cppcheck(trial: Trial) -> bool | None:
    scratch = trial.folder / "summaries"
    scratch.mkdir()
    status, output = trial.run(checkers.cppcheck(Path("compile_commands.json"), scratch, 1))
    return None if status else "[ctuOneDefinitionRuleViolation]" in output


Checker = Callable[[Trial], "bool | None"]
PEERS: dict[str, Checker] = {"LTO": lto, "gold": gold, "cppcheck": cppcheck}


def print_table(cases: Sequence[Case], results: Sequence[dict[str, bool | None]]) -> None:
    names = list(results[0])
    print(f"| cases | all | {' | '.join(names)} | any peer |")
    print("| --- " * (len(names) + 3) + "|")
    for kind in Kind:
        rows = [result for case, result in zip(cases, results) if case.kind is kind]
        counts = [len(rows), *(sum(row[name] is True for row in rows) for name in names),
                  sum(any(row[name] for name in PEERS) for row in rows)]
        print(f"| {kind.value} | {' | '.join(map(str, counts))} |")
    for case, result in zip(cases, results):
        for name in names:
            if result[name] is None:
                print(f"{name} could not check {case.name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", type=Path, help="a folder with .case files, at any depth")
    parser.add_argument("work", type=Path, help="a new folder, for each build and its log")
    parser.add_argument("-j", "--jobs", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--tool", type=Path, default=Path(__file__).parent / "../build/bin/odrscan")
    options = parser.parse_args()
    cases = [read_case(path, options.cases) for path in sorted(options.cases.rglob("*.case"))]
    if not cases:
        parser.error(f"there is no .case file in '{options.cases}'")
    if options.work.exists():
        parser.error(f"'{options.work}' exists already")
    work, tool = options.work.resolve(), options.tool.resolve()
    everyone: dict[str, Checker] = {"odrscan": lambda trial: odrscan(trial, tool), **PEERS}

    def examine(case: Case) -> dict[str, bool | None]:
        return {name: check(Trial(case, work / case.name / name))
                for name, check in everyone.items()}

    with ThreadPoolExecutor(options.jobs) as pool:
        results = list(pool.map(examine, cases))
    (work / "results.json").write_text(json.dumps(
        {case.name: {"kind": case.kind.value, **result} for case, result in zip(cases, results)},
        indent=1))
    print_table(cases, results)


if __name__ == "__main__":
    main()
