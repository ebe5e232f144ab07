"""Runs a program that may crash, hang or eat all memory.

Time is processor time, so that a busy machine does not make a sound program look hung.
"""

import math
import os
import resource
import signal
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .records import Failure

POLL_SECONDS = 0.01
# A deadlock uses no processor time.
LONGEST_STALL_SECONDS = 60


@dataclass(frozen=True)
class Usage:
    seconds: float = math.inf
    memory: float = math.inf  # resident bytes

    def with_headroom(self) -> "Usage":
        """The limits for a mutant of a run that took this much."""
        return Usage(5 * self.seconds + 2, 2 * self.memory + 2**30)


@dataclass(frozen=True)
class Ending:
    status: int  # negative for a signal
    output: str
    usage: Usage
    exceeded: str  # "timeout", "memory" or ""


def usage_so_far(pid: int) -> Usage:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    ticks, pages = int(fields[11]) + int(fields[12]), int(fields[21])
    return Usage(ticks / os.sysconf("SC_CLK_TCK"), pages * resource.getpagesize())


def run_limited(
    command: Sequence[str | Path], limit: Usage, environment: Mapping[str, str]
) -> Ending:
    """A late program gets SIGTERM, on which lemmacheck prints what it has, and then SIGKILL."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
        process = subprocess.Popen(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1", **environment},
        )
        exceeded, kill_at = "", math.inf
        peak, advanced_at = Usage(0, 0), time.monotonic()
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            now, used = time.monotonic(), usage_so_far(process.pid)
            if used.seconds > peak.seconds:
                advanced_at = now
            peak = Usage(used.seconds, max(peak.memory, used.memory))
            is_late = used.seconds > limit.seconds or now > advanced_at + LONGEST_STALL_SECONDS
            if used.memory > limit.memory:
                exceeded, kill_at = exceeded or "memory", now
            elif is_late and not exceeded:
                exceeded, kill_at = "timeout", now + 0.5
                os.kill(process.pid, signal.SIGTERM)
            if now >= kill_at:
                os.kill(process.pid, signal.SIGKILL)
            time.sleep(POLL_SECONDS)
        process.returncode = os.waitstatus_to_exitcode(ended[1])
        output.seek(0)
        text = output.read(2**24).decode(errors="replace")
    seconds = ended[2].ru_utime + ended[2].ru_stime
    return Ending(process.returncode, text, Usage(seconds, peak.memory), exceeded)


def run(command: Sequence[str | Path], folder: Path | None = None) -> str:
    """The output of a tool that must succeed."""
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        words = " ".join(map(str, command[:6]))
        raise Failure(f"`{words} ...` failed:\n{result.stdout[-3000:]}{result.stderr[-3000:]}")
    return result.stdout
