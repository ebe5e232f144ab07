#!/usr/bin/env python3
"""Times `lemmacheck search` on false claims, beside plain random sampling from the same generators.

Every run starts from scratch, on one thread, with the same settings. Prints a Markdown table.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PROGRAM = Path(__file__).resolve().parents[2] / "build" / "lemmacheck"


@dataclass(frozen=True)
class Run:
    refuted: bool
    seconds: float
    evaluations: int
    size: int


def json_lines(program: Path, *arguments: str) -> list[dict[str, Any]]:
    done = subprocess.run([program, "--json", *arguments], capture_output=True, text=True, check=False)
    if done.returncode > 1:
        raise SystemExit(done.stderr)
    return [json.loads(line) for line in done.stdout.splitlines()]


def size_of(counterexample: dict[str, Any]) -> int:
    """The number of vertices, or the dimension of the first input."""
    if "graph6" not in counterexample:
        return len(counterexample["inputs"][0]["value"])
    digits = [ord(letter) - 63 for letter in counterexample["graph6"][:4]]
    return digits[0] if digits[0] < 63 else (digits[1] << 12) + (digits[2] << 6) + digits[3]


def search(program: Path, claim: str, seed: int, seconds: float, *options: str) -> Run:
    with tempfile.TemporaryDirectory() as saved:
        settings = ["--seed", str(seed), "--seconds", str(seconds), "--threads", "1", "--saved", saved]
        (result,) = json_lines(program, "search", claim, *settings, *options)
    found = result["counterexample"]
    return Run(found is not None, result["seconds"], result["search_evaluations"], size_of(found) if found else 0)


def summary(runs: list[Run]) -> list[str]:
    found = [run for run in runs if run.refuted]
    if not found:
        return [f"0/{len(runs)}", "", "", f"{statistics.median(run.evaluations for run in runs):,.0f}", ""]
    return [
        f"{len(found)}/{len(runs)}",
        f"{statistics.median(run.seconds for run in runs):.3f}",
        f"{max(run.seconds for run in runs):.2f}",
        f"{statistics.median(run.evaluations for run in runs):,.0f}",
        f"{min(run.size for run in found)}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", help="by default, the false conjectures and overstated lemmas")
    parser.add_argument("--program", type=Path, default=PROGRAM)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--random-seconds", type=float, default=2, help="for one run of sampling; 0 for none")
    parser.add_argument("--jobs", type=int, default=1, help="runs at a time")
    options = parser.parse_args()
    ids = options.ids or [
        claim["id"]
        for claim in json_lines(options.program, "list")
        if claim["expected"] == "refuted" and (claim["subject"] == "conjectures" or claim["id"].endswith("_too_sharp"))
    ]

    print("| claim | refuted | median s | worst s | median evaluations | least size | random sampling |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    with ThreadPoolExecutor(options.jobs) as pool:
        runs = {claim: [pool.submit(search, options.program, claim, seed, options.seconds) for seed in seeds] for claim in ids}
        for claim in ids:
            sampling = ""
            if options.random_seconds > 0:
                run = pool.submit(search, options.program, claim, options.first_seed, options.random_seconds, "--no-moves").result()
                sampling = f"{'' if run.refuted else 'none in '}{run.evaluations:,}"
            cells = [f"`{claim}`", *summary([run.result() for run in runs[claim]]), sampling]
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
