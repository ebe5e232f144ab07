"""The graphs on which theta is timed."""

import itertools
import random
import subprocess
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

Edge = tuple[int, int]


@dataclass(frozen=True)
class Graph:
    """Each edge is (u, v) with 0 <= u < v < order."""

    order: int
    edges: frozenset[Edge]

    def complement(self) -> "Graph":
        pairs = frozenset(itertools.combinations(range(self.order), 2))
        return Graph(self.order, pairs - self.edges)

    def edge_lines(self, prefix: str = "") -> str:
        return "".join(f"{prefix}{u + 1} {v + 1}\n" for u, v in sorted(self.edges))


@dataclass(frozen=True)
class Case:
    name: str
    path: Path
    in_file: Graph
    complemented: bool

    def graph(self) -> Graph:
        return self.in_file.complement() if self.complemented else self.in_file


def read_graph(path: Path) -> Graph:
    """Reads DIMACS text, Matrix Market or an edge list. Raises ValueError on anything else."""
    lines = [line.split() for line in path.read_text().splitlines()]
    rows = [row for row in lines if row and row[0][0] not in "#%c"]
    if rows and rows[0][0] == "p":
        order = int(rows[0][2])
        pairs = [(int(row[1]) - 1, int(row[2]) - 1) for row in rows if row[0] == "e"]
    else:
        has_size_line = path.suffix == ".mtx" and bool(rows) and len(rows[0]) == 3
        pairs = [(int(u), int(v)) for u, v, *_ in rows[has_size_line:]]
        index = {name: i for i, name in enumerate(sorted({v for pair in pairs for v in pair}))}
        order = len(index)
        pairs = [(index[u], index[v]) for u, v in pairs]
    if not pairs:
        raise ValueError("no edges")
    return Graph(order, frozenset((min(pair), max(pair)) for pair in pairs if pair[0] != pair[1]))


def folder_cases(folder: Path, both_sides: bool, max_order: int) -> Iterator[Case]:
    """Each distinct graph once. A .clq file poses a clique problem, so it is complemented."""
    seen = set()
    for path in sorted(folder.iterdir(), key=lambda path: (len(path.name), path.name)):
        try:
            graph = read_graph(path)
        except (ValueError, IndexError, OSError):
            print(f"skipped {path.name}: not DIMACS text or a list of edges", file=sys.stderr)
            continue
        if graph.order > max_order:
            print(f"skipped {path.name}: more than {max_order} vertices", file=sys.stderr)
        elif graph not in seen:
            seen.add(graph)
            for complemented in (False, True) if both_sides else (path.suffix == ".clq",):
                name = path.name + (", complement" if complemented else "")
                yield Case(name, path, graph, complemented)


def random_cases(
    orders: Iterable[int], densities: Iterable[float], seed: int, scratch: Path
) -> Iterator[Case]:
    for order, density in itertools.product(orders, densities):
        draw = random.Random(f"{seed} {order} {density}").random
        pairs = itertools.combinations(range(order), 2)
        graph = Graph(order, frozenset(pair for pair in pairs if draw() < density))
        path = scratch / "random.col"
        path.write_text(f"p edge {order} {len(graph.edges)}\n{graph.edge_lines('e ')}")
        yield Case(f"G({order}, {density})", path, graph, False)


def planted_cases(program: Path, seed: int, scratch: Path) -> Iterator[Case]:
    """Cliques from near the least size that theta finds to well above it."""
    sizes = [(40, 12), (100, 14), (100, 25), (200, 20), (200, 30)]
    adversaries = ["none", "random", "bisect", "four-blocks"]
    for (order, clique), adversary in itertools.product(sizes, adversaries):
        options = f"-n {order} -k {clique} --seed {seed} --adversary {adversary}".split()
        path = scratch / "planted.clq"
        path.write_bytes(subprocess.check_output([program, "sample", *options]))
        yield Case(f"k = {clique}, adversary {adversary}", path, read_graph(path), True)
