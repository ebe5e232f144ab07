"""Tries the claims, and then the other tests, on one mutant."""

import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from . import claims
from .claims import Baseline
from .mutants import Mutant
from .processes import Ending, Usage, run_limited
from .records import ALGORITHMS, Failure, Record
from .scope import layer_of
from .workshop import PROGRAM, VERDICTS, Workshop

MOST_CATCHERS = 3
# Once a mutant is caught, further claims are tried for about this long.
SECONDS_FOR_MORE_CATCHERS = 1.0
# A claim reaches a mutant if it runs a line at most this far from it.
NEAR_LINES = 2
NO_SHRINKING = "--no-shrink"
# As tests/CMakeLists.txt sets it.
RC_PARAMS = "seed=1 max_success=300"


@dataclass
class Trial:
    left_out: str = ""  # why it does not count, if so
    claims: list[str] = field(default_factory=list)  # that caught it
    tests: list[str] = field(default_factory=list)
    how: str = ""  # it was first caught


def symptom(ending: Ending, verdict: str = "") -> str:
    """A late run that had found a counterexample was not caught by the clock."""
    if ending.exceeded and verdict != "refuted":
        return ending.exceeded
    if verdict in ("crash", "timeout"):
        return verdict
    return "crash" if ending.status < 0 else "wrong result"


def run_tests(program: Path, limit: Usage) -> Ending:
    if program.name == Path(VERDICTS).name:
        with tempfile.TemporaryDirectory() as saved:
            return run_limited([program, "check", "--threads", "2", "--saved", saved], limit, {})
    return run_limited(
        [program, "--gtest_fail_fast", "--gtest_brief"], limit, {"RC_PARAMS": RC_PARAMS}
    )


class Reach:
    """Which claims can meet a mutant, as far as coverage/run has measured it."""

    def __init__(self, coverage: Record, sources: dict[str, int]) -> None:
        self.is_fresh = coverage.get("sources") == sources
        self._lines: dict[str, dict[str, list[int]]] = coverage.get("lines_of_claim", {})
        self._unreached: dict[str, list[int]] = coverage.get("unreached", {})

    def candidates(self, mutant: Mutant, baselines: list[Baseline]) -> list[Baseline]:
        """Cheapest first. None is left out if the data is stale, or is not about this file."""
        lines = {
            item.claim: self._lines.get(item.claim, {}).get(mutant.file, []) for item in baselines
        }
        # The optimiser may credit a line's code to its neighbour. A constant has no code at all.
        near = set(range(mutant.line - NEAR_LINES, mutant.line + NEAR_LINES + 1))
        counted = set(self._unreached.get(mutant.file, [])).union(*lines.values())
        if mutant.line not in counted:
            near = counted
        reaching = {claim for claim, some in lines.items() if not near.isdisjoint(some)}
        ordered = sorted(
            baselines, key=lambda item: (item.claim not in reaching, item.usage.seconds)
        )
        is_measured = self.is_fresh and Path(mutant.file).is_relative_to(ALGORITHMS)
        return ordered[: len(reaching)] if is_measured else ordered


class Jury:
    """The claims and the other tests, with the time and memory that each takes without a mutant."""

    def __init__(self, workshop: Workshop, reach: Reach, effort: float, jobs: int) -> None:
        self._workshop = workshop
        self._reach = reach
        with (
            tempfile.TemporaryDirectory(dir=workshop.folder) as bench,
            ThreadPoolExecutor(jobs) as pool,
        ):
            program = workshop.link(PROGRAM, None, Path(bench))
            names = workshop.tests_of(*workshop.layers)
            tests = pool.map(lambda name: self._usage_of_tests(name, Path(bench)), names)
            ids = claims.list_claims(program)
            self.baselines = list(
                pool.map(
                    lambda claim: claims.baseline(program, claim, effort, {}, NO_SHRINKING), ids
                )
            )
            self._tests = dict(zip(names, tests))

    def _usage_of_tests(self, name: str, bench: Path) -> Usage:
        ending = run_tests(self._workshop.link(name, None, bench), Usage())
        if ending.status != 0:
            raise Failure(f"{name} fails on the code as it is:\n{ending.output[-2000:]}")
        return ending.usage

    def try_mutant(self, mutant: Mutant) -> Trial:
        with tempfile.TemporaryDirectory(dir=self._workshop.folder) as folder:
            compiled = self._workshop.compile(mutant, Path(folder))
            if compiled is None:
                return Trial(left_out="does not compile")
            if self._workshop.is_unchanged(mutant, compiled):
                return Trial(left_out="compiles to the same code")
            trial = self._try_claims(
                mutant, self._workshop.link(PROGRAM, compiled, Path(folder))
            )
            return trial if trial.claims else self._try_tests(mutant, compiled, Path(folder))

    def _try_claims(self, mutant: Mutant, program: Path) -> Trial:
        trial = Trial()
        allowance = SECONDS_FOR_MORE_CATCHERS
        for baseline in self._reach.candidates(mutant, self.baselines):
            if trial.claims and (
                len(trial.claims) == MOST_CATCHERS or allowance < baseline.usage.seconds
            ):
                break
            ending = claims.check(
                program,
                baseline.claim,
                baseline.effort,
                baseline.usage.with_headroom(),
                {},
                NO_SHRINKING,
            )
            if trial.claims or ending.exceeded:
                allowance -= ending.usage.seconds
            if ending.status != 0:
                trial.claims.append(baseline.claim)
                trial.how = trial.how or symptom(ending, claims.verdict_of(ending))
        return trial

    def _try_tests(self, mutant: Mutant, compiled: Path, bench: Path) -> Trial:
        names = self._workshop.tests_of(layer_of(mutant.file))
        for name in sorted(names, key=lambda name: self._tests[name].seconds):
            ending = run_tests(
                self._workshop.link(name, compiled, bench), self._tests[name].with_headroom()
            )
            if ending.status != 0:
                return Trial(tests=[Path(name).name], how=symptom(ending))
        return Trial()
