"""Compares replayed links with real ones, on link graphs drawn from a seed.

A pool of objects is compiled once. Each graph spreads some of them over
archives, shared libraries and an executable. The linker says whether the graph
links, and its map files say which members it pulled and which copies it kept.
"""

import argparse
import json
import random
import re
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

MAINS = 4
FUNCTIONS = 8
INLINES = 4
VARIABLES = 2


@dataclass
class Source:
    number: int
    is_c: bool
    lines: list = field(default_factory=list)
    defines: set = field(default_factory=set)
    strong: set = field(default_factory=set)
    needs: list = field(default_factory=list)

    @property
    def file(self):
        return f"p{self.number}.{'c' if self.is_c else 'cpp'}"

    @property
    def object(self):
        return f"p{self.number}.o"

    def define(self, name, prefix=""):
        self.defines.add(name)
        if "weak" not in prefix and "inline" not in prefix:
            self.strong.add(name)
        self.lines.append(f"{prefix}int {name}(void) {{ return {self.number}; }}")

    def need(self, name, prefix=""):
        if name not in self.defines and name not in self.needs:
            self.needs.append(name)
            self.lines.append(f"{prefix}int {name}(void);")


def draw_source(rng, number, options):
    """A unit with a symbol of its own, rivals for shared names, and references."""
    source = Source(number, is_c=rng.random() < 0.25)
    calls = []
    for name in rng.sample([f"f{n}" for n in range(FUNCTIONS)], rng.choice([0, 1, 1, 2])):
        source.define(name, rng.choice(
            [""] * 4 + ["__attribute__((weak)) "] * 6
            + ['__attribute__((visibility("hidden"))) ']))
    if source.is_c:
        source.lines.append(f"int v{rng.randrange(VARIABLES)}{rng.choice(['', '', ' = 1'])};")
    else:
        for name in rng.sample([f"in{n}" for n in range(INLINES)], rng.choice([1, 2])):
            source.define(name, rng.choice(["inline "] * 19 + [""]))
            calls.append(f"{name}()")
    source.defines.add(f"own{number}")
    for _ in range(rng.choice([2, 3] if number < MAINS else [0, 1, 1, 2])):
        name = rng.choice([f"own{rng.randrange(MAINS, options.pool)}"] * 4
                          + [f"f{rng.randrange(FUNCTIONS)}"] * 3
                          + [f"in{rng.randrange(INLINES)}"])
        source.need(name, "__attribute__((weak)) " * (rng.random() < options.weak_references))
    calls += [f"{name}()" for name in source.needs]
    source.lines.append(f"int own{number}(void) {{ return {' + '.join(calls or '0')}; }}")
    if not source.is_c:
        source.lines = ['extern "C" {', *source.lines, "}"]
    if number < MAINS:
        source.lines.append("int main(void) { return 0; }")
    return source


def choose_sources(rng, pool):
    """A main, nearly all that it needs, and a few bystanders."""
    chosen = [rng.choice(pool[:MAINS]), *rng.sample(pool[MAINS:], rng.randrange(3))]
    for source in chosen:
        for name in source.needs:
            definers = [each for each in pool[MAINS:] if name in each.defines]
            wanted = 0.3 if any(each in chosen for each in definers) else 0.99
            if definers and rng.random() < wanted:
                taken = set().union(*(each.strong for each in chosen))
                peaceful = [each for each in definers if not each.strong & taken]
                definer = rng.choice(peaceful * 4 + definers)
                chosen += [definer] * (definer not in chosen)
    return [source.object for source in chosen]


def decorate(rng, inputs):
    """Puts linker options around the inputs."""
    words = [[name] for name in inputs]
    for word in words:
        if word[0].endswith(".a") and rng.random() < 0.12:
            word[:] = ["-Wl,--whole-archive", word[0], "-Wl,--no-whole-archive"]
        elif word[0].endswith(".so"):
            word.insert(0, rng.choice(["-Wl,--as-needed", "-Wl,--no-as-needed"]))
    if len(words) > 1 and rng.random() < 0.5:
        first = rng.choice([0, 1, rng.randrange(len(words))])
        words.insert(rng.choice([len(words), rng.randint(first, len(words))]), ["-Wl,--end-group"])
        words.insert(first, ["-Wl,--start-group"])
    return [each for word in words for each in word]


def draw_graph(rng, pool, name, linker):
    """The commands of one graph, in an order in which they can run."""
    main, *others = choose_sources(rng, pool)
    tidy = rng.random() < 0.6  # Users come before what they need, so it tends to link.
    if tidy:
        others.reverse()
    else:
        rng.shuffle(others)
    commands, inputs = [], []

    def link(output, options, files):
        commands.append({"output": output, "arguments": [
            "cc", f"-fuse-ld={linker}", *options, *decorate(rng, files), "-o", output,
            f"-Wl,-rpath-link,.,-Map={output}.map"]})

    while others:
        count = rng.randint(1, 4)
        objects, others = others[:count], others[count:]
        kind = rng.choice(["archive"] * 5 + ["shared"] * 2 + ["object"])
        output = f"lib{name}_{len(commands)}.{'a' if kind == 'archive' else 'so'}"
        if kind == "object":
            inputs.append(objects[0])
            others += objects[1:]
            continue
        if kind == "archive":
            commands.append({"output": output, "arguments": ["ar", "rcs", output, *objects]})
        else:
            below = [each for each in inputs if each.startswith("lib") and rng.random() < 0.3]
            option = rng.choice([[]] * 7 + [["-Wl,-z,defs"], ["-Wl,--exclude-libs,ALL"]])
            link(output, ["-shared", *option], objects + below)
            inputs = [each for each in inputs if each not in below or rng.random() < 0.7]
        inputs += [output] * rng.choice([1, 1, 2])
    if tidy:
        inputs.reverse()
    else:
        rng.shuffle(inputs)
    inputs.insert(rng.choice([0] * 7 + [rng.randint(0, len(inputs))]), main)
    link(f"{name}_app", rng.choice([[]] * 9 + [["-u", f"f{rng.randrange(FUNCTIONS)}"]]), inputs)
    return commands


def read_map(path):
    """The object whose definition of each of the pool's functions is in the output."""
    owners, current = {}, None
    text = path.read_text()
    for line in text[max(text.find("emory map"), 0):].splitlines():
        if found := re.search(r"\b(p\d+\.o)\b", line):
            current = found[1]
        elif re.search(r"\.o\b|\.plt|<internal>|\.got", line):
            current = None
        elif current and (found := re.search(r"\s((?:own|in|f)\d+)$", line)):
            owners[found[1]] = current
    return owners


def needed_libraries(path):
    dynamic = subprocess.run(["readelf", "-d", path], capture_output=True, text=True, check=True)
    return re.findall(r"NEEDED.*\[(libg\d+_\d+\.so)\]", dynamic.stdout)


def compare_module(folder, module, counts):
    owners = read_map(folder / f"{module['output']}.map")
    real = {
        "objects": sorted(owner for name, owner in owners.items() if name.startswith("own")),
        "libraries": needed_libraries(folder / module["output"]),
        "kept": {name: owner for name, owner in owners.items() if not name.startswith("own")},
    }
    replayed = {
        "objects": sorted({each["object"] for each in module["objects"]}),
        "libraries": [each for each in module["libraries"] if each.startswith("libg")],
        "kept": {found[0]: each["object"] for each in module["kept"]
                 if (found := re.match(r"(in|f)\d+", each["entity"]))},
    }
    counts["members"] += sum("pulled_for" in each for each in module["objects"])
    counts["copies"] += len(real["kept"])
    return [f"{module['output']}: {what} are {real[what]}, but replayed as {replayed[what]}"
            for what in real if real[what] != replayed[what]]


def compare_graph(folder, commands, modules, said_to_fail, counts):
    faults = []
    for command in commands:
        (folder / command["output"]).unlink(missing_ok=True)
        result = subprocess.run(command["arguments"], cwd=folder, capture_output=True, text=True)
        if result.returncode:
            counts["failing"] += 1
            return faults + [f"no error for: {result.stderr}"] * (not said_to_fail)
        if command["output"] in modules:
            faults += compare_module(folder, modules[command["output"]], counts)
    counts["linking"] += 1
    return faults + ["it links, but has an error"] * said_to_fail


def write_commands(path, commands):
    path.write_text(json.dumps([{"directory": str(path.parent), **each} for each in commands]))


def compile_pool(rng, folder, options):
    """Each name has two definitions at least, so that the link map lists it."""
    while True:
        pool = [draw_source(rng, number, options) for number in range(options.pool)]
        uses = Counter(name for source in pool for name in source.defines)
        if all(count > 1 for name, count in uses.items() if not name.startswith("own")):
            break
    commands = []
    for source in pool:
        (folder / source.file).write_text("\n".join(source.lines) + "\n")
        compiler = ["clang", "-fcommon"] if source.is_c else ["clang++", "-fno-exceptions"]
        words = [*compiler, "-O0", "-fPIC", "-w", "-c", source.file, "-o", source.object]
        subprocess.run(words, cwd=folder, check=True)
        commands.append({"file": source.file, "arguments": words})
    write_commands(folder / "compile_commands.json", commands)
    return pool


def scan(folder):
    """The replayed modules by output, and the graphs that are said not to link."""
    result = subprocess.run(
        ["odrscan", "check", "-p", ".", "--root", ".", "--format", "json", "--fail-on", "never",
         "--link-map", "links.json"], cwd=folder, stdout=subprocess.PIPE, check=True)
    failing = {re.search(r"g\d+", program)[0]
               for finding in json.loads(result.stdout)["findings"]
               if finding["severity"] == "error"
               and finding["rule"] in ("undefined-symbol", "duplicate-symbol")
               for program in finding["programs"]}
    modules = json.loads((folder / "links.json").read_text())["modules"]
    return {module["output"]: module for module in modules}, failing


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--graphs", type=int, default=1000)
    parser.add_argument("--pool", type=int, default=40, help="the number of objects")
    parser.add_argument("--weak-references", type=float, default=0.1, help="their share")
    parser.add_argument("--linkers", nargs="+", default=["bfd", "lld"])
    options = parser.parse_args()
    folder = options.folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    pool = compile_pool(random.Random(options.seed), folder, options)

    disagreements = 0
    for linker in options.linkers:
        graphs = {f"g{n}": draw_graph(random.Random(f"{options.seed} {n}"), pool, f"g{n}", linker)
                  for n in range(options.graphs)}
        write_commands(folder / "link_commands.json", sum(graphs.values(), []))
        modules, failing = scan(folder)
        counts = Counter()
        for name, commands in graphs.items():
            if faults := compare_graph(folder, commands, modules, name in failing, counts):
                counts["wrong"] += 1
                print(*(" ".join(each["arguments"]) for each in commands), *faults, "", sep="\n")
        print(f"{linker}: {counts['linking']} graphs link and {counts['failing']} fail; "
              f"{counts['members']} members and {counts['copies']} copies compared; "
              f"{counts['wrong']} graphs disagree")
        disagreements += counts["wrong"]
    return 1 if disagreements else 0


if __name__ == "__main__":
    sys.exit(main())
