"""Runs the tests and each claim of an instrumented build, and reports the lines that they reach."""

import argparse
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from pathlib import Path

from . import claims, records, tracefiles
from .processes import run
from .records import ALGORITHMS, ROOT, Failure
from .tracefiles import Counts, lines_where

LEAST_PERCENT_BY_ALL_TESTS = 95
REPORT = ROOT / "coverage/report"
SETTINGS = ["--quiet", "--config-file", str(ROOT / "coverage/lcovrc")]


def capture_with_lcov(build: Path, name: str, *options: str) -> Path:
    tracefile = build / f"{name}.info"
    selection = ["--directory", str(build), "--include", f"{ROOT}/lib/*", "--test-name", name]
    tool = ["--gcov-tool", tracefiles.GCOV]
    run(["lcov", *SETTINGS, "--capture", *options, *selection, *tool, "--output-file", tracefile])
    return tracefile


def run_tests(build: Path, jobs: int) -> bool:
    """All but the shipped claims, and the outside projects, which build much and run little."""
    for data in build.rglob("*.gcda"):
        data.unlink()
    left_out = r"^(program\.lemmacheck|package)$"
    options = ["--label-exclude", left_out, "--parallel", str(jobs), "--no-tests=error"]
    command = ["ctest", "--test-dir", str(build), *options, "--output-on-failure"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    shown = [
        line
        for line in result.stdout.splitlines()
        if "  Passed " not in line and " Start " not in line
    ]
    print("\n".join(shown), result.stderr, flush=True)
    return result.returncode == 0


def run_claim(build: Path, claim: str, effort: float) -> tuple[bool, Counts]:
    """Whether it passes, and what it runs."""
    prefix = build / "claim-data" / claim
    shutil.rmtree(prefix, ignore_errors=True)
    try:
        claims.baseline(build / "lemmacheck", claim, effort, {"GCOV_PREFIX": str(prefix)})
        passes = True
    except Failure as failure:
        print(failure, flush=True)
        passes = False
    counts = tracefiles.capture(prefix) if prefix.exists() else {}
    shutil.rmtree(prefix, ignore_errors=True)
    return passes, counts


def write_report(tracefiles_to_merge: list[Path]) -> Counts:
    shutil.rmtree(REPORT, ignore_errors=True)
    REPORT.mkdir()
    merged = REPORT / "lcov.info"
    additions = [word for file in tracefiles_to_merge for word in ("--add-tracefile", str(file))]
    run(["lcov", *SETTINGS, *additions, "--output-file", merged])
    layout = ["--title", "lemmacheck", "--prefix", str(ROOT), "--show-details"]
    run(["genhtml", *SETTINGS, *layout, "--output-directory", REPORT, merged])
    return tracefiles.read(merged)


def links_into_report(files: list[str]) -> records.Record:
    pages = {file: REPORT / f"{file}.gcov.html" for file in files}
    pages = {file: page for file, page in pages.items() if page.exists()}
    is_lcov_2 = any('id="L1"' in page.read_text(errors="replace") for page in pages.values())
    return {
        "pages": {file: str(page) for file, page in pages.items()},
        "line_anchor": "L" if is_lcov_2 else "",
    }


def as_text(lines_by_file: dict[str, list[int]]) -> str:
    text = ""
    for file, lines in lines_by_file.items():
        runs = [
            [line for _, line in run]
            for _, run in groupby(enumerate(lines), lambda at: at[1] - at[0])
        ]
        ranges = (str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs)
        text += f"{file}: {', '.join(ranges)}\n"
    return text


def share(counts: Counts, folder: str) -> tuple[int, int]:
    ran, missed = (
        sum(map(len, lines_where(counts, folder, ran=ran).values())) for ran in (True, False)
    )
    return ran, ran + missed


def measure(build: Path, output: Path, effort: float, jobs: int) -> bool:
    sources = records.claim_sources()
    print("Running the tests", flush=True)
    tests_pass = run_tests(build, jobs)
    ids = claims.list_claims(build / "lemmacheck")
    with ThreadPoolExecutor(jobs) as pool:
        print(f"Running {len(ids)} claims, each alone, at effort {effort:g}", flush=True)
        captures = [
            pool.submit(capture_with_lcov, build, "unreached", "--initial"),
            pool.submit(capture_with_lcov, build, "unit_tests"),
        ]
        parts = [capture.result() for capture in captures]
        runs = list(pool.map(lambda claim: run_claim(build, claim, effort), ids))
    all_pass = tests_pass and all(passes for passes, _ in runs)
    by_claim = {claim: counts for claim, (_, counts) in zip(ids, runs)}
    tracefiles.write(
        build / "claims.info", {f"claim_{claim}": counts for claim, counts in by_claim.items()}
    )
    by_all = write_report([*parts, build / "claims.info"])

    # Both figures count the same lines, those that only a test compiles among them.
    ran = tracefiles.read(build / "claims.info")
    by_claims = {
        file: {line: ran.get(file, {}).get(line, 0) for line in lines}
        for file, lines in by_all.items()
    }
    unreached = lines_where(by_claims, ALGORITHMS, ran=False)
    (REPORT / "unreached-by-claims.txt").write_text(as_text(unreached))
    (REPORT / "unreached-by-all-tests.txt").write_text(
        as_text(lines_where(by_all, "lib", ran=False))
    )
    records.write(
        output,
        sources,
        {
            "by_all_tests": share(by_all, "lib"),
            "by_claims": share(by_claims, ALGORITHMS),
            "lines_of_claim": {
                claim: lines_where(counts, ALGORITHMS, ran=True)
                for claim, counts in by_claim.items()
            },
            "unreached": unreached,
            **links_into_report(list(by_all)),
        },
    )
    print(f"\nLines that no claim reaches:\n{as_text(unreached)}\n{REPORT / 'index.html'}")
    if not all_pass:
        print("FAIL some tests or claims, as shown above")
    records.inform(
        f"lines of {ALGORITHMS} run under the claims alone", *share(by_claims, ALGORITHMS)
    )
    is_enough = records.gate(
        "lines of lib/ run under all tests", *share(by_all, "lib"), LEAST_PERCENT_BY_ALL_TESTS
    )
    return all_pass and is_enough


def main() -> int:
    parser = argparse.ArgumentParser(prog="coverage/run", description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help="the instrumented build")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument(
        "--effort", type=float, default=0.25, help="the share of each claim's cases to run"
    )
    parser.add_argument(
        "--output", type=Path, default=ROOT / "build/coverage.json", help="for the page"
    )
    arguments = parser.parse_args()
    if not (arguments.effort > 0 and arguments.jobs > 0):
        parser.error("--effort and --jobs must be positive")
    try:
        return int(
            not measure(
                arguments.build.resolve(), arguments.output, arguments.effort, arguments.jobs
            )
        )
    except Failure as failure:
        print(f"coverage/run: {failure}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
