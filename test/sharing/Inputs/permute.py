"""Generates builds that permute includes, macros, overloads and specializations.

Prints each seed on which a shared and a lone scan record different things, and
then how many units shared headers and how many had to be tried again.
"""

import argparse
import json
import random
import re
import subprocess
from pathlib import Path

from scenarios import FAMILIES


def write_scenario(folder, number, scenario):
    """Writes its headers. Returns each part's include, text and use."""
    base, parts, uses = scenario
    (folder / f"base{number}.h").write_text(f"#pragma once\n{base}\n".replace("@", str(number)))
    written = []
    for index, part in enumerate(parts):
        name = f"part{number}_{index}"
        text = f'#include "base{number}.h"\n{part}\n'.replace("@", str(number))
        guarded = (f"#pragma once\n{text}" if index % 2
                   else f"#ifndef {name}_h\n#define {name}_h\n{text}#endif\n")
        (folder / f"{name}.h").write_text(guarded)
        use = uses.get(index, "").replace("@", str(number))
        written.append((f'#include "{name}.h"\n', text, use))
    return written


def write_unit(folder, rng, name, parts):
    chosen = [part for part in parts if rng.random() < 0.8]
    rng.shuffle(chosen)
    lines = [text if rng.random() < 0.2 else include for include, text, _ in chosen]
    if len(lines) > 2 and rng.random() < 0.3:
        start = rng.randrange(len(lines) - 1)
        (folder / f"{name}.h").write_text("#pragma once\n" + "".join(lines[start:start + 2]))
        lines[start:start + 2] = [f'#include "{name}.h"\n']
    uses = " + ".join(["0"] + [use for _, _, use in chosen if use])
    (folder / f"{name}.cpp").write_text("".join(lines) + f"int {name}() {{ return {uses}; }}\n")
    flags = [f"-DUNIT={name}"] + [f for f in ("-DWIDE0", "-DSUITE0=own") if rng.random() < 0.2]
    return {"directory": ".", "file": f"{name}.cpp",
            "arguments": ["c++", "-std=c++20", *flags, "-c", f"{name}.cpp"]}


def write_build(folder, seed, scenarios):
    rng = random.Random(seed)
    # The seeds take the scenarios in turn, so that a short run covers them all.
    chosen = [scenarios[seed % len(scenarios)], *rng.sample(scenarios, rng.randrange(2))]
    parts = [part for number, scenario in enumerate(chosen)
             for part in write_scenario(folder, number, scenario)]
    units = [write_unit(folder, rng, f"unit{number}", parts) for number in range(8)]
    (folder / "compile_commands.json").write_text(json.dumps(units))


def dump(folder, *options):
    done = subprocess.run(["odrscan", "dump", "-j1", "-v", "-p", folder, *options],
                          capture_output=True, text=True, check=False)
    assert done.returncode in (0, 3) and done.stdout, done.stderr
    return done


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seeds", type=int, nargs=2, required=True, metavar=("FIRST", "END"))
    parser.add_argument("--without", choices=FAMILIES, help="a check to switch off")
    options = parser.parse_args()
    families = [FAMILIES[options.without]] if options.without else FAMILIES.values()
    scenarios = [scenario for family in families for scenario in family.values()]
    skip = ["--skip-sharing-check", options.without] if options.without else []

    differing = shared = retried = 0
    for seed in range(*options.seeds):
        folder = options.folder / str(seed)
        folder.mkdir(parents=True)
        write_build(folder, seed, scenarios)
        together = dump(folder, "--share-all", *skip)
        shared += int(re.search(r"(\d+) of \d+ units shared", together.stderr)[1])
        retried += together.stderr.count(": retried: ")
        if together.stdout != dump(folder, "--no-share").stdout:
            differing += 1
            print(f"seed {seed} differs")
    print(f"{differing} differ, {shared} shared, {retried} retried")


if __name__ == "__main__":
    main()
