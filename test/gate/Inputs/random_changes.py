"""Holds a baseline's verdicts against a model, on random pairs of builds.

Each function's value is a macro of its own. A change is red exactly if some
function has, in a program where it differs, a value that no finding had before.
Names, places and link orders are drawn anew each time, and must not matter.
"""

import json
import random
import subprocess
import sys
from pathlib import Path

from programs import describe

FUNCTIONS = ["alpha", "beta", "gamma"]


def draw_units(rng):
    return [{name: rng.choice([1, 1, 2]) for name in FUNCTIONS} for _ in range(3)]


def change(rng, programs):
    programs = [[dict(unit) for unit in units] for units in programs]
    units = rng.choice(programs)
    kind = rng.choice(["value", "unit", "copy", "program", "nothing"])
    if kind == "value":
        rng.choice(units)[rng.choice(FUNCTIONS)] = rng.choice([1, 2, 3])
    elif kind == "unit":
        units.append({**rng.choice(units), rng.choice(FUNCTIONS): rng.choice([1, 2, 3])})
    elif kind == "copy":
        programs.append(list(units))
    elif kind == "program":
        programs.append(draw_units(rng))
    return programs


def clashes(programs):
    found = set()
    for units in programs:
        for name in FUNCTIONS:
            values = {unit[name] for unit in units}
            if len(values) > 1:
                found |= {(name, value) for value in values}
    return found


def write(rng, programs):
    header = f"header{rng.randrange(3)}.h"
    lines = [f"inline int {name}() {{ return {name.upper()}; }}\n" for name in FUNCTIONS]
    Path(header).write_text("\n".join(rng.sample(lines, len(lines))))
    numbers = iter(rng.sample(range(20), 20))
    described = []
    for position, units in enumerate(programs):
        commands = []
        for unit in rng.sample(units, len(units)):
            source = f"unit{next(numbers)}"
            calls = " + ".join(f"{name}()" for name in FUNCTIONS)
            Path(f"{source}.cpp").write_text(
                f'#include "{header}"\nint {source}() {{ return {calls}; }}\n'
            )
            flags = " ".join(f"-D{name.upper()}={value}" for name, value in unit.items())
            commands.append(f"{source}.cpp {flags}")
        described.append(f"program{position}: " + ", ".join(commands))
    describe(described)


def check(*options):
    return subprocess.run(["odrscan", "check", *options], capture_output=True, text=True)


def main(rounds):
    verdicts = set()
    for seed in range(rounds):
        rng = random.Random(seed)
        before = [draw_units(rng) for _ in range(rng.choice([1, 2]))]
        after = change(rng, before)
        write(rng, before)
        Path("baseline.json").write_text(check("--format", rng.choice(["json", "baseline"])).stdout)
        write(rng, after)
        result = check("--baseline", "baseline.json")
        wanted = int(not clashes(after) <= clashes(before))
        if result.returncode != wanted:
            sys.exit(f"seed {seed}: {json.dumps([before, after])}\n{result.stdout}{result.stderr}")
        verdicts.add(wanted)
    assert verdicts == {0, 1}


main(int(sys.argv[1]))
