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


def status_fields(pid: int) -> list[str]:
    """Those of /proc/PID/stat from the state on, or none if the process has gone."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return []


class Family:
    """A process and its children, in which lemmacheck runs its claims."""

    def __init__(self, pid: int) -> None:
        self._pid = pid
        self._strangers: set[int] = set()

    def usage_so_far(self) -> Usage:
        # The parent comes first, so that a child that is reaped meanwhile does not count twice.
        members = [status_fields(self._pid)]
        living = {int(name) for name in os.listdir("/proc") if name.isdigit()}
        self._strangers &= living
        for pid in living - self._strangers:
            if (fields := status_fields(pid)) and int(fields[1]) == self._pid:
                members.append(fields)
            else:
                self._strangers.add(pid)
        # Each one's own time, and that of the children it has reaped.
        ticks = sum(int(field) for fields in members for field in fields[11:15])
        pages = sum(int(fields[21]) for fields in members if fields)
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
        family = Family(process.pid)
        exceeded, kill_at = "", math.inf
        peak, advanced_at = Usage(0, 0), time.monotonic()
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            now, used = time.monotonic(), family.usage_so_far()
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
