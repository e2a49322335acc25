#!/usr/bin/python3
"""Compares the symbols that odrscan records with those of Clang's -O0 objects.

    compare_nm.py BUILD [--objects FOLDER]    every unit of a configured build
    compare_nm.py FOLDER --source FILE -- FLAGS    one source, as a build made in FOLDER

A symbol agrees if its name, binding and visibility do. Exits with 1 if any differs.
"""

import argparse
import json
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import xxhash

# What only Clang's back end or the assembler refers to. The C library, libgcc and the linker
# define these for every link, so odrscan does not record them.
BACK_END = re.compile(
    r"memcpy|memmove|memset|_Unwind_Resume|__stack_chk_fail|__tls_get_addr|_GLOBAL_OFFSET_TABLE_"
    r"|DW\.ref\..*|__atomic_.*|__cpu_(model|features2)"
    r"|__[a-z]+[sdtxhb][ifc][23]|__(fix|float)[a-z]+"
)
# An object does not say why a symbol is weak.
BINDINGS = {"instantiation": "weak", "merged": "weak"}

Symbols = dict[str, tuple[str, str]]


def output_of(words: list[str], folder: Path | None = None) -> str:
    return subprocess.run(words, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def recorded(build: Path, options: list[str]) -> dict[str, Symbols]:
    """Each unit's symbols, by the path of its object. A merged one goes by its key."""
    units: dict[str, Symbols] = {}
    for line in output_of(["odrscan", "dump", "-p", str(build), "--root", "/", *options]).split(
        "\n"
    ):
        words = line.split()
        if line.startswith("unit "):
            symbols = units.setdefault("/" + words[2].lstrip("/"), {})
        elif line.startswith("  symbol "):
            symbols[words[1]] = (BINDINGS.get(words[2], words[2]), words[3])
        elif line.startswith("  merged "):
            symbols[words[1]] = ("weak", words[2])
    return units


def emitted(path: Path) -> Symbols:
    symbols: Symbols = {}
    for line in output_of(["llvm-readelf", "--symbols", "--wide", str(path)]).splitlines():
        words = line.split()
        if len(words) != 8 or words[4] not in ("GLOBAL", "WEAK"):
            continue
        weak = words[4] == "WEAK"
        if words[6] == "UND":
            binding = "needed-weak" if weak else "needed"
        else:
            binding = "weak" if weak else "common" if words[6] == "COM" else "strong"
        symbols[words[7].split("@@")[0]] = (binding, words[5].lower())
    return symbols


def compile_unit(words: list[str], folder: Path, source: str, output: Path) -> None:
    """Compiles without optimization or instrumentation the text that the command would see."""
    levels = [word for word in words if word.startswith("-O")]
    optimized = bool(levels) and levels[-1] != "-O0"
    is_c = source.endswith(".c") and "++" not in words[0]
    output.parent.mkdir(parents=True, exist_ok=True)
    output_of(
        ["clang-22" if is_c else "clang++-22", *words[1:], "-o", str(output), "-O0", "-g0", "-w"]
        + ["-fno-lto", "-fno-sanitize=all"]
        + (["-D__OPTIMIZE__", "-U__NO_INLINE__"] if optimized else []),
        folder,
    )


def compare(ours: Symbols, theirs: Symbols, totals: Counter[str]) -> list[str]:
    names = {xxhash.xxh3_64_hexdigest(name): name for name in theirs}
    ours = {names.get(name, name): facts for name, facts in ours.items()}
    differences = []
    for name in sorted(ours.keys() | theirs.keys()):
        if BACK_END.fullmatch(name):
            continue
        binding = (theirs.get(name) or ours[name])[0]
        totals[binding] += 1
        if ours.get(name) == theirs.get(name):
            totals[binding + " agree"] += 1
        else:
            differences.append(f"{name}: odrscan {ours.get(name)}, object {theirs.get(name)}")
    return differences


def check(build: Path, objects: Path, options: list[str]) -> bool:
    units = recorded(build, options)
    totals: Counter[str] = Counter()
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = entry.get("arguments") or shlex.split(entry["command"])
        folder = build / entry["directory"]
        output = words[words.index("-o") + 1]
        compiled = objects / output.lstrip("/")
        if not compiled.exists():
            compile_unit(words, folder, entry["file"], compiled)
        differences = compare(units[str((folder / output).resolve())], emitted(compiled), totals)
        totals["units"] += 1
        totals["units agree"] += not differences
        for difference in differences:
            print(f"{entry['file']}: {difference}")
    for kind in sorted(kind for kind in totals if not kind.endswith(" agree")):
        print(f"{kind}: {totals[kind + ' agree']} of {totals[kind]} agree")
    return totals["units"] == totals["units agree"]


def write_build(build: Path, source: Path, flags: list[str]) -> None:
    compiler = "clang-22" if source.suffix == ".c" else "clang++-22"
    words = [compiler, *flags, "-c", str(source), "-o", "unit.o"]
    build.mkdir(parents=True, exist_ok=True)
    (build / "compile_commands.json").write_text(
        json.dumps([{"directory": str(build), "file": str(source), "arguments": words}])
    )


def main() -> int:
    own, flags = sys.argv[1:], []
    if "--" in own:
        own, flags = own[: own.index("--")], own[own.index("--") + 1:]
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("build", type=Path)
    parser.add_argument("--source", type=Path)
    parser.add_argument("--objects", type=Path, help="keep the objects here, and reuse them")
    parser.add_argument("--scan", action="append", default=[], help="an option for odrscan")
    arguments = parser.parse_args(own)
    build = arguments.build.resolve()
    if arguments.source:
        write_build(build, arguments.source.resolve(), flags)
    with tempfile.TemporaryDirectory() as scratch:
        objects = (arguments.objects or Path(scratch)).resolve()
        return 0 if check(build, objects, arguments.scan) else 1


if __name__ == "__main__":
    sys.exit(main())
