"""Runs the shell steps of a shipped nightly job, each job in a fresh copy of `project`.

Usage: run_nightly.py github|gitlab
"""

import shutil
import sys
from pathlib import Path

import yaml

sys.path.append(str(Path(__file__).parents[2] / "gate/Inputs"))
from runner import run_job  # noqa: E402

CI = Path(__file__).parents[3] / "ci"
system = sys.argv[1]
jobs = yaml.safe_load((CI / f"{system}-nightly.yml").read_text())
if system == "github":
    prefix, shard = "", jobs["jobs"]["shard"]
    count = len(shard["strategy"]["matrix"]["part"])
    names = "PART", "PARTS"
    artifact = shard["steps"][-1]["with"]["path"]
else:
    prefix, shard = "odrscan-", jobs["odrscan-shard"]
    count = shard["parallel"]
    names = "CI_NODE_INDEX", "CI_NODE_TOTAL"
    (artifact,) = shard["artifacts"]["paths"]


def checkout(name):
    folder = Path(shutil.copytree("project", f"{system}-{name}"))
    shutil.copytree(CI, folder / "ci")
    return folder


last = checkout("merge")
for number in range(1, count + 1):
    machine = checkout(number)
    part = dict(zip(names, (str(number), str(count))))
    assert run_job(system, jobs, prefix + "shard", part, machine) == 0
    shutil.copytree(machine / artifact, last / artifact, dirs_exist_ok=True)
sys.exit(run_job(system, jobs, prefix + "merge", {}, last))
