"""Runs the shell steps of a shipped nightly job, each job in a fresh copy of `project`.

Usage: run_nightly.py github|gitlab
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

CI = Path(__file__).parents[3] / "ci"
system = sys.argv[1]
jobs = yaml.safe_load((CI / f"{system}-nightly.yml").read_text())
if system == "github":
    shard, merge = jobs["jobs"]["shard"], jobs["jobs"]["merge"]
    count = len(shard["strategy"]["matrix"]["part"])
    names = "PART", "PARTS"
    artifact = shard["steps"][-1]["with"]["path"]
    shard, merge = ([s["run"] for s in job["steps"] if "run" in s] for job in (shard, merge))
else:
    shard, merge = jobs["odrscan-shard"], jobs["odrscan-merge"]
    count = shard["parallel"]
    names = "CI_NODE_INDEX", "CI_NODE_TOTAL"
    (artifact,) = shard["artifacts"]["paths"]
    shard, merge = shard["script"], merge["script"]


def checkout(name):
    folder = Path(shutil.copytree("project", f"{system}-{name}"))
    shutil.copytree(CI, folder / "ci")
    return folder


def run(script, folder, variables):
    environment = {**os.environ, **variables}
    return subprocess.call(["sh", "-ec", "\n".join(script)], cwd=folder, env=environment)


last = checkout("merge")
for number in range(1, count + 1):
    machine = checkout(number)
    assert run(shard, machine, dict(zip(names, (str(number), str(count))))) == 0
    shutil.copytree(machine / artifact, last / artifact, dirs_exist_ok=True)
sys.exit(run(merge, last, {}))
