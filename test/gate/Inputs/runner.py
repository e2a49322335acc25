"""Runs the shell steps of a shipped job as a CI runner would, on a machine without odrscan."""

import hashlib
import os
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path


def pack(folder):
    """Makes a tarball that only links to the odrscan under test, and returns its variables."""
    link = tarfile.TarInfo("odrscan/bin/odrscan")
    link.type, link.linkname = tarfile.SYMTYPE, shutil.which("odrscan")
    tarball = folder / "odrscan.tar.gz"
    with tarfile.open(tarball, "w:gz") as archive:
        archive.addfile(link)
    return {"ODRSCAN_URL": tarball.as_uri(),
            "ODRSCAN_SHA256": hashlib.sha256(tarball.read_bytes()).hexdigest()}


def shells_of(system, workflow, job):
    """GitHub starts a shell for each step, and passes on the variables that a file names."""
    if system == "gitlab":
        return ["\n".join(workflow[job]["script"])], {"ODRSCAN_URL", "ODRSCAN_SHA256"}
    steps = workflow["jobs"][job]["steps"]
    named = {name for name, value in workflow["env"].items() if value == "${{ vars.%s }}" % name}
    return [step["run"] for step in steps if "run" in step], named


def run_job(system, workflow, job, variables, checkout="."):
    shells, named = shells_of(system, workflow, job)
    path = [each for each in os.get_exec_path() if not shutil.which("odrscan", path=each)]
    with tempfile.TemporaryDirectory() as temporary:
        added = Path(temporary, "path")
        added.touch()
        given = {name: value for name, value in pack(Path(temporary)).items() if name in named}
        given.update(variables, GITHUB_PATH=str(added), RUNNER_TEMP=temporary, TMPDIR=temporary)
        for script in shells:
            given["PATH"] = os.pathsep.join(added.read_text().splitlines() + path)
            status = subprocess.call(["sh", "-ec", script], cwd=checkout, env=os.environ | given)
            if status:
                return status
    return 0
