"""Configures lit. Run `lit test`, or `lit --param build=FOLDER test`."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import lit.formats

TESTS = Path(__file__).resolve().parent
BUILD = Path(lit_config.params.get("build", TESTS.parent / "build")).resolve()
LLVM_TOOLS = "/usr/lib/llvm-22/bin"

config.name = "odrscan"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".c", ".cpp", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = str(TESTS)
config.test_exec_root = str(BUILD / "test")

config.substitutions += [
    ("%{setup}", "rm -rf %t && split-file %s %t && cd %t"),
    ("%{programs}", "%python %{tests}/gate/Inputs/programs.py"),
    ("%{accept}", "%{tests}/gate/Inputs/accept"),
    ("%{gate}", "%{tests}/gate/Inputs/gate"),
    ("%{build-tree}", shlex.quote(str(BUILD))),
    ("%{top}", shlex.quote(str(TESTS.parent))),
    ("%python", shlex.quote(sys.executable)),
    ("%{tests}", shlex.quote(str(TESTS))),
    ("%{exits}", shlex.quote(str(TESTS / "tool/Inputs/exits"))),
    ("%{copy-example}", shlex.quote(str(TESTS / "tool/Inputs/copy-example"))),
    ("%{examples}", shlex.quote(str(TESTS.parent / "compile_commands_examples"))),
]

config.environment["PATH"] = os.pathsep.join(
    [str(BUILD / "bin"), LLVM_TOOLS, os.environ["PATH"]]
)
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
# A test's folder lies inside this repository, which must not become its root.
config.environment["GIT_CEILING_DIRECTORIES"] = str(BUILD)

if subprocess.call(["unshare", "--map-root-user", "--mount", "true"]) == 0:
    config.available_features.add("mount-namespaces")
if len(os.sched_getaffinity(0)) >= 2:
    config.available_features.add("two-cores")
if (TESTS.parent / ".git").exists():
    config.available_features.add("git-checkout")
if any("RunBolt.cmake" in rules.read_text() for rules in BUILD.glob("build.ninja")):
    config.available_features.add("bolt")
if lit_config.params.get("sanitizers"):
    config.available_features.add("sanitizers")
