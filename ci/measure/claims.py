"""Runs one claim at a time, leaving the saved cases of the source tree as they are."""

import json
import shutil
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from .processes import Ending, Usage, run, run_limited
from .records import ROOT, Failure


@dataclass(frozen=True)
class Baseline:
    """How a claim gave its expected verdict on the code as it is."""

    claim: str
    effort: float
    usage: Usage


def list_claims(program: Path) -> list[str]:
    return [json.loads(line)["id"] for line in run([program, "list", "--json"]).splitlines()]


def check(
    program: Path,
    claim: str,
    effort: float,
    limit: Usage,
    environment: Mapping[str, str],
    *flags: str,
) -> Ending:
    with tempfile.TemporaryDirectory() as saved:
        if (cases := ROOT / "properties/saved" / claim).is_dir():
            shutil.copytree(cases, Path(saved, claim))
        # Two threads on any machine, so that the parallel code is measured too.
        options = ["--json", "--threads", "2", "--effort", str(effort), "--saved", saved]
        return run_limited([program, "check", claim, *options, *flags], limit, environment)


def verdict_of(ending: Ending) -> str:
    """Or the fault that took its place, such as "crash". Empty if there is neither."""
    try:
        # What a dying claim prints comes before its result.
        result = json.loads(ending.output.rstrip().rpartition("\n")[2])
        return str(result["fault"] or result["verdict"])
    except (ValueError, KeyError, TypeError):
        return ""


def baseline(
    program: Path, claim: str, effort: float, environment: Mapping[str, str], *flags: str
) -> Baseline:
    """At this effort, or at the claim's own if fewer cases do not give the expected verdict."""
    for tried in sorted({effort, max(effort, 1.0)}):
        ending = check(program, claim, tried, Usage(), environment, *flags)
        if ending.status == 0:
            return Baseline(claim, tried, ending.usage)
    outcome = verdict_of(ending) or f"exit status {ending.status}: {ending.output[:2000]}"
    raise Failure(f"the claim {claim} fails on the code as it is, with {outcome}")
