"""Runs each solver of theta on one graph, with every tolerance at 1e-6."""

import importlib
import json
import math
import re
import subprocess
import time
import timeit
from dataclasses import dataclass
from pathlib import Path

from theta_cases import Case, Graph

TOLERANCE = 1e-6


@dataclass(frozen=True)
class Result:
    """Without a value the solver did not finish, and would need more than these seconds."""

    seconds: float
    value: float | None = None


def run_lemmacheck(program: Path, case: Case) -> Result:
    options = ["--json", "--threads", "1"] + (["--complement"] if case.complemented else [])
    run = subprocess.run([program, "theta", case.path, *options], capture_output=True, text=True)
    if not run.stdout:
        raise ValueError(run.stderr.strip())
    answer = json.loads(run.stdout)
    if (answer["n"], answer["edges"]) != (case.in_file.order, len(case.in_file.edges)):
        raise ValueError("lemmacheck and this script read different graphs")
    value = (answer["lower"] + answer["upper"]) / 2
    return Result(answer["seconds"], value if answer["converged"] else None)


class Csdp:
    """Its times leave out the start of the process."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        settings = [f"{name}={TOLERANCE}\n" for name in ("axtol", "atytol", "objtol")]
        (scratch / "param.csdp").write_text("".join(settings))
        self.start_up = min(timeit.repeat(self.print_usage, number=1, repeat=30))

    @staticmethod
    def print_usage() -> None:
        subprocess.run(["csdp-theta"], capture_output=True)

    def run(self, graph: Graph, limit: float) -> Result:
        # Five factorisations of a matrix with a row for each edge, at 100 GFLOPS, are beyond it.
        if 5 * len(graph.edges) ** 3 / 3 / 1e11 > limit:
            return Result(limit)
        path = self.scratch / "csdp.graph"
        path.write_text(f"{graph.order}\n{len(graph.edges)}\n{graph.edge_lines()}")
        start = time.perf_counter()
        try:
            output = subprocess.run(
                ["csdp-theta", path],
                cwd=self.scratch,
                capture_output=True,
                text=True,
                timeout=limit + self.start_up,
            ).stdout
        except subprocess.TimeoutExpired:
            return Result(limit)
        seconds = max(time.perf_counter() - start - self.start_up, 0)
        found = re.search(r"Success.*Theta Number is (\S+)", output, re.DOTALL)
        return Result(seconds, float(found[1]) if found else None)


def run_scs(graph: Graph, limit: float) -> Result:
    """Minimises t with tI - J + Y semidefinite, for Y on the edges. SCS times itself."""
    numpy, sparse, scs = map(importlib.import_module, ("numpy", "scipy.sparse", "scs"))
    n = graph.order

    def position(u: int, v: int) -> int:
        """SCS packs the lower triangle by columns, with a factor sqrt(2) off the diagonal."""
        return u * n - u * (u + 1) // 2 + v

    diagonal = [position(v, v) for v in range(n)]
    rows = diagonal + [position(u, v) for u, v in sorted(graph.edges)]
    columns = [0] * n + list(range(1, len(graph.edges) + 1))
    shape = (n * (n + 1) // 2, len(graph.edges) + 1)
    a = sparse.csc_matrix((-numpy.ones(len(rows)), (rows, columns)), shape=shape)
    b = numpy.full(shape[0], -math.sqrt(2))
    b[diagonal] = -1
    c = numpy.zeros(shape[1])
    c[0] = 1
    info = scs.solve(
        {"A": a, "b": b, "c": c},
        {"s": [n]},
        eps_abs=TOLERANCE,
        eps_rel=TOLERANCE,
        time_limit_secs=limit,
        verbose=False,
    )["info"]
    seconds = (info["setup_time"] + info["solve_time"]) / 1000
    return Result(seconds, info["pobj"] if info["status"] == "solved" else None)
