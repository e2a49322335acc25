"""Runs the shell steps of a shipped CI job, as its runner would for a change.

Usage: run_job.py github|gitlab TARGET_BRANCH
"""

import subprocess
import sys
from pathlib import Path

import yaml

from runner import run_job

system, target = sys.argv[1:]
job = yaml.safe_load((Path(__file__).parents[3] / "ci" / f"{system}.yml").read_text())
if system == "github":
    steps = job["jobs"]["odrscan"]["steps"]
    variables = {"TARGET": target}
    inputs = [step.get("with", {}) for step in steps]
    kept = [each[key] for each in inputs for key in ("path", "sarif_file") if key in each]
else:
    base = subprocess.check_output(["git", "merge-base", f"origin/{target}", "HEAD"], text=True)
    variables = {"CI_MERGE_REQUEST_DIFF_BASE_SHA": base.strip()}
    kept = [*job["odrscan"]["cache"]["paths"], *job["odrscan"]["artifacts"]["reports"].values()]

variables["ODRSCAN_SOURCE_URL"] = "https://example.com/blob/{path}#L{line}"
status = run_job(system, job, "odrscan", variables)
if missing := [path for path in kept if not Path(path).exists()]:
    print(f"the job did not make {missing}", file=sys.stderr)
    sys.exit(9)
sys.exit(status)
