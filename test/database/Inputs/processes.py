"""Runs a scan in a session of its own, by which its processes are known."""

import contextlib
import os
import signal
import subprocess
import time
from pathlib import Path


def start(words, **options):
    # A shell has its background jobs ignore Ctrl-C, and they pass that on.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    return subprocess.Popen(words, start_new_session=True, **options)


def started_by(driver):
    """The living processes of the driver's session, but for itself."""
    found = []
    for number in sorted(int(name) for name in os.listdir("/proc") if name.isdigit()):
        with contextlib.suppress(OSError):
            if number != driver and os.getsid(number) == driver:
                if Path(f"/proc/{number}/stat").read_text().rpartition(")")[2].split()[0] != "Z":
                    found.append(number)
    return found


def kill(numbers):
    """Return whether any of them was still there."""
    hit = False
    for number in numbers:
        with contextlib.suppress(ProcessLookupError):
            os.kill(number, signal.SIGKILL)
            hit = True
    return hit


def wait_for_all(scan):
    """Return the scan's exit code. Fail if a process outlives it for long."""
    code = scan.wait()
    for _ in range(3000):
        if not started_by(scan.pid):
            return code
        time.sleep(0.01)
    kill(started_by(scan.pid))
    raise AssertionError("a process was left behind")
