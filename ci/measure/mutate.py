"""Draws mutants of the code that results rest on, and reports which claims and tests catch each.

A run that was interrupted resumes where it stopped, unless a source has changed.
"""

import argparse
import math
import os
import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import asdict
from pathlib import Path

from . import records, scope
from .confidence import upper_bound
from .mutants import Mutant, all_mutants, shuffled
from .records import ROOT, Failure
from .trials import MOST_CATCHERS, Jury, Reach, Trial
from .workshop import Workshop

LEAST_SHARE = 0.9
CONFIDENCE = 0.999

Sample = list[tuple[Mutant, Trial]]


class Journal:
    """The trials so far of these sources under these settings, on disk after each."""

    def __init__(self, file: Path, sources: dict[str, int], settings: records.Record) -> None:
        self._file, self._sources, self._settings = file, sources, settings
        record = records.read(file)
        is_current = record.get("sources") == sources and record.get("settings") == settings
        self.trials = (
            {key: Trial(**trial) for key, trial in record["trials"].items()} if is_current else {}
        )

    def add(self, mutant: Mutant, trial: Trial) -> None:
        self.trials[mutant.key] = trial
        trials = {key: asdict(trial) for key, trial in self.trials.items()}
        records.write(self._file, self._sources, {"settings": self._settings, "trials": trials})


def outcome(trial: Trial) -> str:
    catchers = ", ".join(trial.claims or trial.tests)
    return trial.left_out or (f"{trial.how} in {catchers}" if catchers else "SURVIVES")


def draw(
    mutants: list[Mutant],
    count: int,
    journal: Journal,
    try_mutant: Callable[[Mutant], Trial],
    jobs: int,
) -> Sample:
    """Tries the mutants in order, until `count` of them are not left out."""
    waiting = iter(mutants)
    sample: Sample = []
    running: dict[Future[Trial], Mutant] = {}

    def counted() -> int:
        return sum(not trial.left_out for _, trial in sample)

    with ThreadPoolExecutor(jobs) as pool:
        while True:
            while len(running) < min(jobs, count - counted()) and (mutant := next(waiting, None)):
                if mutant.key in journal.trials:
                    sample.append((mutant, journal.trials[mutant.key]))
                else:
                    running[pool.submit(try_mutant, mutant)] = mutant
            if not running:
                return sorted(sample, key=lambda item: (item[0].file, item[0].line, item[0].key))
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                mutant, trial = running.pop(future), future.result()
                journal.add(mutant, trial)
                sample.append((mutant, trial))
                print(f"{counted():4}/{count} {mutant.place} {mutant.kind}: {outcome(trial)}")


def report(sample: Sample) -> bool:
    counted = [(mutant, trial) for mutant, trial in sample if not trial.left_out]
    escaped = [(mutant, trial) for mutant, trial in counted if not trial.claims]
    print("\nMutants that no claim catches:" if escaped else "")
    for mutant, trial in sorted(escaped, key=lambda item: not item[1].tests):
        print(f"{mutant.place} {outcome(trial)}\n  - {mutant.before}\n  + {mutant.after}")
    print()
    tallies = {
        "Drawn again": Counter(trial.left_out for _, trial in sample if trial.left_out),
        "Caught by": Counter(trial.how for _, trial in counted if trial.how),
    }
    for title, tally in tallies.items():
        if tally:
            print(
                f"{title}: " + ", ".join(f"{what} ({count})" for what, count in tally.most_common())
            )
    print(f"At most {MOST_CATCHERS} claims were sought for each mutant, cheapest first.")
    total, survivors = len(counted), sum(not trial.tests for _, trial in escaped)
    records.inform("mutants caught by the claims alone", total - len(escaped), total)
    return gate(total - survivors, total)


def gate(caught: int, drawn: int) -> bool:
    """Fails only if the sample shows that too few of all mutants are caught, or if it is empty."""
    bound = upper_bound(caught, drawn, CONFIDENCE)
    passes = drawn > 0 and bound >= LEAST_SHARE
    print(
        f"{'ok  ' if passes else 'FAIL'} "
        f"{records.figure('mutants caught by all tests together', caught, drawn)}\n"
        f"At {CONFIDENCE:.1%} confidence the true share is at most "
        f"{math.floor(1000 * bound) / 10}%. It fails if that is below {LEAST_SHARE:.0%}."
    )
    return passes


def measure(arguments: argparse.Namespace) -> bool:
    build = arguments.build.resolve()
    sources = records.claim_sources()
    reach = Reach(records.read(build / "coverage.json"), sources)
    sources = sources | records.checksums("tests")
    folders = arguments.folders or scope.MUTATED
    mutants = all_mutants(ROOT, scope.files_in(ROOT, folders, scope.ONLY_PROPOSE))
    print(f"There are {len(mutants)} mutants in {', '.join(folders)}.")
    mutants = [mutant for mutant in mutants if arguments.only in mutant.place]
    if not mutants:
        raise Failure(f"no mutant is at a place that contains '{arguments.only}'")
    print(f"Drawing {arguments.count} with --seed {arguments.seed} --effort {arguments.effort:g}.")
    if not reach.is_fresh:
        print("All claims will be tried. After coverage/run, only those that reach the line are.")

    print("Building a copy of the code, and checking that it passes unmutated.")
    folder = ROOT / "build-mutate"
    layers = sorted({scope.layer_of(mutant.file) for mutant in mutants})
    workshop = Workshop(folder, build, layers, arguments.jobs)
    jury = Jury(workshop, reach, arguments.effort, arguments.jobs)
    seconds = sum(baseline.usage.seconds for baseline in jury.baselines)
    print(f"The {len(jury.baselines)} claims pass in {seconds:.0f} s.")
    journal = Journal(folder / "journal.json", sources, {"effort": arguments.effort})
    sample = draw(
        shuffled(mutants, arguments.seed), arguments.count, journal, jury.try_mutant, arguments.jobs
    )
    # A part of the code is no sample of the whole.
    if not (arguments.only or arguments.folders):
        rows = [asdict(mutant) | asdict(trial) for mutant, trial in sample if not trial.left_out]
        content = {"seed": arguments.seed, "most_catchers": MOST_CATCHERS, "mutants": rows}
        records.write(build / "mutation.json", sources, content)
    return report(sample)


def main() -> int:
    parser = argparse.ArgumentParser(prog="ci/mutate", description=__doc__)
    parser.add_argument(
        "--seed", type=int, default=os.environ.get("SEED", "1"), help="SEED, or else 1"
    )
    parser.add_argument("--count", type=int, default=100, help="the size of the sample (100)")
    parser.add_argument(
        "--folders", nargs="+", metavar="FOLDER", help=f"in place of {', '.join(scope.MUTATED)}"
    )
    parser.add_argument(
        "--only", default="", metavar="TEXT", help="such as sdp/, or interval.cpp:42:"
    )
    parser.add_argument("--effort", type=float, default=1, help="the share of each claim's cases")
    parser.add_argument(
        "--build", type=Path, default=ROOT / "build", help="the ordinary build, up to date"
    )
    parser.add_argument("--jobs", type=int, default=1, help="mutants at a time")
    arguments = parser.parse_args()
    if not (arguments.count > 0 and arguments.effort > 0 and arguments.jobs > 0):
        parser.error("--count, --effort and --jobs must be positive")
    try:
        return int(not measure(arguments))
    except Failure as failure:
        print(f"ci/mutate: {failure}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("ci/mutate: interrupted. The same command resumes.", file=sys.stderr)
        return 130


if __name__ == "__main__":
    sys.exit(main())
