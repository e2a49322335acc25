"""Checks findings and causes on headers full of random conditions.

Each function stands under a condition on the command's macros and on macros that
earlier conditions define. The script evaluates them itself. Exactly the functions
whose conditions come out differently must be reported, and the causes must be the
macros that reach them through parts that all come out differently.
"""

import random
import sys
from pathlib import Path
from typing import NamedTuple

from build import describe
from findings import findings

FUNCTIONS = 30
MACROS = 6


class Condition(NamedTuple):
    text: str
    holds: tuple  # In each of the two units.
    culprits: frozenset


def condition(text, holds, culprits):
    return Condition(text, tuple(holds), frozenset(culprits if holds[0] != holds[1] else ()))


def atoms_of(name, values):
    yield condition(f"defined({name})", [value is not None for value in values], [name])
    for limit in range(3):
        yield condition(f"{name} > {limit}", [(value or 0) > limit for value in values], [name])


def compose(rng, atoms, depth):
    if depth == 0:
        return rng.choice(atoms)
    left, right = (compose(rng, atoms, rng.randrange(depth)) for _ in range(2))
    form, join = rng.choice([
        ("({} && {})", all),
        ("({} || {})", any),
        ("!({} || {})", lambda both: not any(both)),
    ])
    holds = [join(both) for both in zip(left.holds, right.holds)]
    return condition(form.format(left.text, right.text), holds, left.culprits | right.culprits)


def write_build(rng, folder):
    """Returns the macros that may be blamed for each function that differs."""
    values = {f"M{n}": rng.choices([None, 1, 2, 3], k=2) for n in range(MACROS)}
    atoms = [atom for name, pair in values.items() for atom in atoms_of(name, pair)]
    header, expected = "", {}
    for n in range(FUNCTIONS):
        test = compose(rng, atoms, 3)
        header += f"#if {test.text}\n#define D{n} 1\n#else\n#define D{n} 0\n#endif\n"
        header += f"inline int f{n}() {{ return D{n}; }}\n"
        atoms.append(test._replace(text=f"D{n}"))
        if test.culprits:
            expected[f"f{n}()"] = test.culprits
    (folder / "shared.h").write_text(header)
    units = []
    for side in range(2):
        (folder / f"unit{side}.cpp").write_text('#include "shared.h"\n')
        flags = [f"-D{name}={pair[side]}" for name, pair in values.items() if pair[side]]
        units.append(" ".join([f"unit{side}.cpp", *flags]))
    describe(folder, units)
    return expected


def check(seed):
    folder = Path(f"seed{seed}")
    folder.mkdir()
    expected = write_build(random.Random(seed), folder)
    reported = []
    for finding in findings(folder):
        reported += [finding["entity"], *finding["affected"]]
        causes = {cause["name"] for cause in finding["causes"]}
        if causes != expected.get(finding["entity"]):
            sys.exit(f"seed {seed}: {finding['entity']} is blamed on {sorted(causes)}")
    if sorted(reported) != sorted(expected):
        sys.exit(f"seed {seed}: reported {sorted(reported)}, expected {sorted(expected)}")
    return len(expected)


print(sum(check(seed) for seed in range(int(sys.argv[1]))), "functions differed")
