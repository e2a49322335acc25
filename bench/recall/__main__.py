"""Measure how many injected faults odrscan reports, and for how many it names the cause.

Each fault changes one unit of a configured build, in a copy of its command or source. It counts
if the unit's object then defines a function or type otherwise than another object of its module.
Nothing is written into the build. A second run with the same WORK folder checks the same faults.
"""

from __future__ import annotations

import argparse
import json
import os
import random
import re
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from faults import KINDS, Injector, NotApplicable, Victim
from oracle import changed, compile_unit
from units import Unit, read_units

Json = dict[str, Any]
VICTIMS = 8
TRIES_FOR_A_KIND = 3  # In a row without effect, after which it is given up.
COLUMNS = ("injected", "changed a definition", "reported", "as a note only", "cause named")


@dataclass
class Trial:
    kind: str
    change: str
    cause: str
    position: int  # Of the unit among the build's.
    unit: Json
    changed: list[str]


class Bench:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.work: Path = options.work.resolve()
        self.root: Path = options.root.resolve()
        self.build: Path = options.build.resolve()
        self.units = read_units(self.build / "compile_commands.json")
        self.mirror = self.work / "build"
        self.mirror.mkdir(parents=True, exist_ok=True)
        for entry in self.build.iterdir():
            link = self.mirror / entry.name
            if entry.name != "compile_commands.json" and not link.is_symlink():
                link.symlink_to(entry)

    def command_of(self, unit: Unit) -> Json:
        """Ninja finds the mirror's links, so an object must stand where they look for it."""
        words = list(unit.arguments)
        if (self.build / "build.ninja").exists():
            at = words.index("-o") + 1
            output = (self.mirror / words[at]).resolve()
            words[at] = words[at] if output == unit.output else str(output)
        return {**asdict(unit), "arguments": words}

    def scan(self, units: list[Unit], database: Path, *flags: str) -> list[Json]:
        commands = json.dumps([self.command_of(unit) for unit in units])
        (self.mirror / "compile_commands.json").write_text(commands)
        done = subprocess.run(
            [self.options.odrscan, "check", "-p", self.mirror, "--root", self.root, "--db",
             database, "--format", "json", "-j", str(self.options.jobs), *flags],
            capture_output=True, text=True,
        )
        if done.returncode not in (0, 1, 3):
            sys.exit(f"odrscan failed:\n{done.stderr}")
        findings: list[Json] = json.loads(done.stdout)["findings"]
        return findings

    def choose_positions(self, rng: random.Random) -> list[int]:
        """Some of the lighter units of one of the largest modules."""
        positions = {
            Unit(**self.command_of(unit)).output: at for at, unit in enumerate(self.units)
            if unit.source.suffix in (".c", ".cc", ".cpp", ".cxx") and unit.source.exists()
        }
        modules = [
            [positions[path] for each in module["objects"]
             if (path := (self.root / each["object"]).resolve()) in positions]
            for module in json.loads((self.work / "links.json").read_text())["modules"]
        ]
        most = max(map(len, modules))
        members = rng.choice([each for each in modules if len(each) * 2 > most])
        members.sort(key=lambda at: self.units[at].source.stat().st_size)
        light = members[:max(self.options.units, len(members) * 3 // 4)]
        return rng.sample(light, min(self.options.units, len(light)))

    def prepare(self, rng: random.Random) -> dict[int, Victim]:
        victims = {}
        for position in self.choose_positions(rng):
            unit = self.units[position]
            if compiled := compile_unit(unit, self.work, self.root):
                files = {Path(unit.directory, word).resolve()
                         for word in (unit.clang("-M") or "").split()}
                headers = [path for path in sorted(files - {unit.source})
                           if path.is_relative_to(self.root) and path.is_file()]
                victims[position] = Victim(
                    unit, unit.clang("-E", "-P") or "", headers, compiled, [])
        for victim in victims.values():
            victim.peers = [each.compiled for each in victims.values() if each is not victim]
        # Those that share most are changed.
        order = sorted(victims, key=lambda at: -len(victims[at].shared_definitions()))
        return {at: victims[at] for at in order[:VICTIMS]}

    def inject(self) -> Iterator[Trial]:
        """Takes the kinds in turn, until enough faults have changed a definition."""
        rng = random.Random(self.options.seed)
        victims = self.prepare(rng)
        seen: set[tuple[int, str]] = set()
        failures: Counter[str] = Counter()
        wanted = self.options.faults
        kinds = self.options.kinds
        while wanted and (kinds := [kind for kind in kinds if failures[kind] < TRIES_FOR_A_KIND]):
            for kind in rng.sample(kinds, min(wanted, len(kinds))):
                failures[kind] += 1
                if trial := self.try_kind(kind, victims, seen, rng):
                    yield trial
                    if trial.changed:
                        failures[kind] = 0
                        wanted -= 1

    def try_kind(
        self, kind: str, victims: dict[int, Victim], seen: set[tuple[int, str]], rng: random.Random
    ) -> Trial | None:
        """A fault that is new and compiles, if one of a few units has room for it."""
        for position, victim in rng.sample(list(victims.items()), min(3, len(victims))):
            try:
                fault = KINDS[kind](Injector(victim, self.work / f"fault{len(seen)}", rng))
            except NotApplicable:
                continue
            if (position, fault.change) in seen:
                continue
            seen.add((position, fault.change))
            if after := compile_unit(fault.unit, self.work, self.root):
                names = changed(victim.compiled, after, victim.peers)
                return Trial(kind, fault.change, fault.cause, position, asdict(fault.unit), names)
        return None

    def trials(self) -> list[Trial]:
        path = self.work / "faults.json"
        if not path.exists():
            path.write_text(json.dumps([asdict(each) for each in self.inject()], indent=1))
        return [Trial(**each) for each in json.loads(path.read_text())]

    def check(self, number: int, trial: Trial, before: list[Json]) -> list[str]:
        """The columns in which the fault counts. Its database is kept unless all is right."""
        units = list(self.units)
        units[trial.position] = Unit(**trial.unit)
        database = self.work / f"{number}.db"
        shutil.copy(self.work / "clean.db", database)
        findings = [each for each in self.scan(units, database) if each not in before]
        (self.work / f"{number}.json").write_text(json.dumps(findings, indent=1))
        columns = judge(trial, findings)
        if "cause named" in columns:
            database.unlink()
        else:
            problem = "wrong cause" if columns else "missed"
            print(f"{problem}: {database}: {self.units[trial.position].file}: {trial.change}, "
                  f"which changes {', '.join(trial.changed[:3])}", flush=True)
        return columns


def stem(name: str) -> str:
    """A name without its scope, template arguments and parameters, which tools spell apart."""
    name = re.sub(r"operator\W+|\[abi:\w+\]", "", name)
    while (shorter := re.sub(r"<[^<>]*>|\([^()]*\)[^:]*", "", name)) != name:
        name = shorter
    return name.split("::")[-1].split(" ")[-1]


def judge(trial: Trial, findings: list[Json]) -> list[str]:
    """Only the findings count that name a definition which the objects show to have changed."""
    stems = {stem(name) for name in trial.changed}
    hits = [
        each for each in findings if stems & set(map(stem, [each["entity"], *each["affected"]]))
    ]
    if not hits:
        return []
    named = any(re.fullmatch(trial.cause, f"{cause['kind']} {cause['name']}")
                for each in hits for cause in each["causes"])
    only_notes = all(each["severity"] == "note" for each in hits)
    return ["reported"] + ["as a note only"] * only_notes + ["cause named"] * named


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench/recall", description=__doc__)
    parser.add_argument("build", type=Path, help="a folder with a compile_commands.json")
    parser.add_argument("work", type=Path, help="a folder for the copies and the results")
    parser.add_argument("--root", type=Path, required=True, help="the folder of the project")
    parser.add_argument("--faults", type=int, default=30, help="how many must change a definition")
    parser.add_argument("--units", type=int, default=12, help="how many to compile")
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=list(KINDS), metavar="KIND")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--odrscan", default="odrscan", help="the executable to measure")
    parser.add_argument("-j", dest="jobs", type=int, default=os.cpu_count())
    return parser.parse_args()


def main() -> int:
    bench = Bench(parse_options())
    links = str(bench.work / "links.json")
    before = bench.scan(bench.units, bench.work / "clean.db", "--link-map", links)
    counts: dict[str, Counter[str]] = {}
    for number, trial in enumerate(bench.trials()):
        row = counts.setdefault(trial.kind, Counter())
        row["injected"] += 1
        if trial.changed:
            row.update(["changed a definition", *bench.check(number, trial, before)])
    total = sum(counts.values(), Counter[str]())
    print("| fault |", " | ".join(COLUMNS), "|\n" + "| --- " * (len(COLUMNS) + 1) + "|")
    for kind, row in [*sorted(counts.items()), ("all", total)]:
        print(f"| {kind} |", " | ".join(str(row[column]) for column in COLUMNS), "|")
    return 0 if total["cause named"] == total["changed a definition"] else 1


if __name__ == "__main__":
    sys.exit(main())
