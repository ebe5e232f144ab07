"""Sampling and spectral recovery beside NumPy and SciPy, on one thread each.

Both sides draw their own graphs from the planted model, one for each seed. SciPy's time is that of
`eigsh` alone. Ours is the whole algorithm, and our sampling includes starting the program.
The last column counts exact recoveries, ours and then SciPy's. The exit status is 1 if we miss one.
"""

import argparse
import importlib.util
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

COMPARED = ((5_000, 212), (20_000, 283), (20_000, 424), (20_000, 14_143))
# As float32, this matrix would take 40 GB.
LARGEST = (100_000, 31_623)


@dataclass(frozen=True)
class Run:
    sampling_seconds: float
    recovery_seconds: float
    exact: bool


def run_ours(program: Path, n: int, k: int, seed: int) -> tuple[Run, float]:
    """The run, and its peak memory in GB."""
    arguments = f"recover --sample {n} -k {k} --seed {seed} --threads 1 --json".split()
    start = time.perf_counter()
    with subprocess.Popen([program, *arguments], stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        result = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    seconds = time.perf_counter() - start
    measured = Run(seconds - result["seconds"], result["seconds"], result["exact"])
    return measured, usage.ru_maxrss * 1024 / 1e9


def sample_centred(np: Any, n: int, k: int, seed: int) -> tuple[Any, Any]:
    """A − J/2 and the planted clique."""
    generator = np.random.default_rng(seed)
    upper = np.triu(generator.integers(0, 2, (n, n), dtype=np.bool_), 1)
    adjacency = upper | upper.T
    clique = np.sort(generator.choice(n, k, replace=False))
    adjacency[np.ix_(clique, clique)] = True
    np.fill_diagonal(adjacency, False)
    return np.subtract(adjacency, 0.5, dtype=np.float32), clique


def run_scipy(n: int, k: int, seed: int) -> Run:
    modules = ("numpy", "scipy.linalg.blas", "scipy.sparse.linalg")
    np, blas, linalg = map(importlib.import_module, modules)
    start = time.perf_counter()
    centred, clique = sample_centred(np, n, k, seed)
    sampled = time.perf_counter()

    def multiply(x: Any) -> Any:
        # The transpose is in Fortran's order, so that BLAS gets it without a copy.
        return blas.ssymv(1.0, centred.T, x)

    operator = linalg.LinearOperator((n, n), matvec=multiply, dtype=np.float32)
    vector = linalg.eigsh(operator, k=1, which="LA", tol=1e-4, ncv=8)[1][:, 0]
    solved = time.perf_counter()

    candidates = np.zeros(n, np.float32)
    candidates[np.argsort(-np.abs(vector))[:k]] = 1
    neighbours = multiply(candidates) + k / 2
    exact = np.array_equal(np.flatnonzero(4 * neighbours >= 3 * k), clique)
    return Run(sampled - start, solved - sampled, exact)


def timing_cells(ours: Sequence[float], theirs: Sequence[float]) -> str:
    our_median, their_median = statistics.median(ours), statistics.median(theirs)
    return f"{our_median:.3g} | {their_median:.3g} | {their_median / our_median:.1f}×"


def print_row(program: Path, n: int, k: int, repeats: int) -> bool:
    """Prints median seconds, and returns whether we recovered every clique."""
    ours, theirs = [], []
    # In turns, so that a slow spell of the machine falls on both.
    for seed in range(repeats):
        ours.append(run_ours(program, n, k, seed)[0])
        theirs.append(run_scipy(n, k, seed))
    sides = (ours, theirs)
    sampling = timing_cells(*([each.sampling_seconds for each in side] for side in sides))
    recovery = timing_cells(*([each.recovery_seconds for each in side] for side in sides))
    exact = ", ".join(f"{sum(each.exact for each in side)}/{repeats}" for side in sides)
    print(f"| {n:,} | {k:,} | {sampling} | {recovery} | {exact} |", flush=True)
    return all(each.exact for each in ours)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--size", type=int, nargs=2, action="append", metavar=("N", "K"), help="may be repeated")
    add("--repeats", type=int, choices=range(1, 100), default=5, metavar="R", help="seeds a size")
    add("--no-largest", action="store_true", help="leave out n = 100,000")


def run(arguments: argparse.Namespace) -> int:
    if not importlib.util.find_spec("scipy"):
        print("needs a Python with NumPy and SciPy", file=sys.stderr)
        return 2
    exact = []
    # First, since a child's peak memory starts from its parent's.
    if not arguments.no_largest:
        n, k = LARGEST
        largest, gigabytes = run_ours(arguments.program, n, k, seed=0)
        exact.append(largest.exact)
        print(
            f"n = {n:,}, k = {k:,}: sampled in {largest.sampling_seconds:.3g} s, "
            f"{'recovered' if largest.exact else 'not recovered'} "
            f"in {largest.recovery_seconds:.3g} s, with a peak of {gigabytes:.3g} GB.\n"
        )
    print("| n | k | sampling, s | NumPy, s | ratio | recovery, s | eigsh, s | ratio | exact |")
    print("|--:" * 9 + "|")
    for n, k in arguments.size or COMPARED:
        exact.append(print_row(arguments.program, n, k, arguments.repeats))
    return int(not all(exact))
