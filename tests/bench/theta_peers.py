"""Theta to a proved relative width of 1e-6, against the faster of CSDP and SCS on each graph.

A peer is stopped once it has taken longer than the other did, or --cap times as long as lemmacheck.
Its time is then shown as "> t", and a ratio that rests on it as "≥ r". The exit status is 1 if
lemmacheck fails to converge or a peer disagrees with it.
"""

import argparse
import importlib.util
import math
import shutil
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from theta_cases import Case, folder_cases, planted_cases, random_cases
from theta_solvers import Csdp, Result, run_lemmacheck, run_scs

# The peers prove no bounds, and their tolerances are on residuals.
AGREEMENT = 1e-4
# A run shorter than this is repeated, and a peer is always allowed this long.
SHORT_SECONDS = 0.1


@dataclass(frozen=True)
class Row:
    label: str
    ours: Result
    peers: tuple[Result, Result]

    def fastest_peer(self) -> Result:
        """An unfinished peer counts only if neither finished."""
        return min(self.peers, key=lambda peer: (peer.value is None, peer.seconds))

    def ratio(self) -> float:
        return self.fastest_peer().seconds / max(self.ours.seconds, 1e-6)

    def fault(self) -> str | None:
        if self.ours.value is None:
            return "not converged"
        values = [peer.value for peer in self.peers if peer.value is not None]
        if all(math.isclose(value, self.ours.value, rel_tol=AGREEMENT) for value in values):
            return None
        return f"the peers give {values}"


def best_of_three(solve: Callable[[], Result]) -> Result:
    results = [solve()]
    if results[0].value is not None and results[0].seconds < SHORT_SECONDS:
        results += [solve(), solve()]
    return min(results, key=lambda result: (result.value is None, result.seconds))


def measure(case: Case, csdp: Csdp, arguments: argparse.Namespace) -> Row:
    graph = case.graph()
    ours = best_of_three(lambda: run_lemmacheck(arguments.program, case))
    limit = max(arguments.cap * ours.seconds, SHORT_SECONDS)
    solvers = [csdp.run, run_scs]
    results = [Result(0), Result(0)]
    # The likelier winner goes first, and sets the other's limit.
    for i in (0, 1) if len(graph.edges) < 10 * graph.order else (1, 0):
        results[i] = best_of_three(lambda: solvers[i](graph, limit))
        if results[i].value is not None:
            limit = max(results[i].seconds, 1e-3)
    return Row(f"{case.name} | {graph.order} | {len(graph.edges)}", ours, (results[0], results[1]))


def milliseconds(result: Result) -> str:
    return f"{'> ' if result.value is None else ''}{1000 * result.seconds:,.1f}"


def ratio_text(rows: list[Row]) -> str:
    """The geometric mean."""
    is_bound = any(row.fastest_peer().value is None for row in rows)
    mean = statistics.geometric_mean(max(row.ratio(), 1e-3) for row in rows)
    return f"{'≥ ' if is_bound else ''}{mean:.1f}"


def print_table(
    title: str, cases: Iterable[Case], csdp: Csdp, arguments: argparse.Namespace
) -> list[Row]:
    print(f"| {title} | n | edges | θ | lemmacheck, ms | CSDP, ms | SCS, ms | ratio |")
    print("|---|" + "--:|" * 7)
    rows = []
    for case in cases:
        try:
            row = measure(case, csdp, arguments)
        except ValueError as error:
            print(f"skipped {case.name}: {error}", file=sys.stderr)
            continue
        rows.append(row)
        times = " | ".join(milliseconds(result) for result in (row.ours, *row.peers))
        value = row.fault() or f"{row.ours.value:.4f}"
        print(f"| {row.label} | {value} | {times} | {ratio_text([row])} |", flush=True)
    print()
    return rows


def print_summary(tables: dict[str, list[Row]]) -> None:
    print("| graphs | count | geometric mean | worst ratio | worst case | n | edges |")
    print("|---|--:|--:|--:|---|--:|--:|")
    for title, rows in tables.items():
        worst = min(rows, key=Row.ratio)
        print(f"| {title} | {len(rows)} | {ratio_text(rows)} | {ratio_text([worst])} |", end="")
        print(f" {worst.label} |")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, nargs="?", help="graph files; a .clq is complemented")
    add("--both-sides", action="store_true", help="time each file as given and complemented")
    add("--max-order", type=int, default=600, help="skip files with more vertices")
    add("--orders", type=int, nargs="*", default=[40, 100, 200, 400], help="of random graphs")
    add("--densities", type=float, nargs="+", default=[0.1, 0.3, 0.5, 0.7, 0.9])
    add("--no-planted", action="store_true", help="leave out planted and attacked graphs")
    add("--seed", type=int, default=1)
    add("--cap", type=float, default=15, help="stop a peer at this ratio (default: 15)")


def run(arguments: argparse.Namespace) -> int:
    if not shutil.which("csdp-theta") or not importlib.util.find_spec("scs"):
        print("needs csdp-theta (Debian's coinor-csdp) and a Python with SCS", file=sys.stderr)
        return 2
    if arguments.folder and not arguments.folder.is_dir():
        print(f"{arguments.folder} is not a folder", file=sys.stderr)
        return 2
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        suites = {}
        if arguments.orders:
            suites["random"] = random_cases(
                arguments.orders, arguments.densities, arguments.seed, scratch
            )
        if not arguments.no_planted:
            suites["planted"] = planted_cases(arguments.program, arguments.seed, scratch)
        if arguments.folder:
            suites["files"] = folder_cases(
                arguments.folder, arguments.both_sides, arguments.max_order
            )
        csdp = Csdp(scratch)
        tables = {title: print_table(title, suites[title], csdp, arguments) for title in suites}
    if not tables or not all(tables.values()):
        print("there was no graph to time", file=sys.stderr)
        return 2
    print_summary(tables)
    return int(any(row.fault() for rows in tables.values() for row in rows))
