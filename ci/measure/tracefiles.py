"""Line counts, from gcov's data and in lcov's tracefiles."""

import json
import os
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from .processes import run
from .records import ROOT

GCOV = os.environ.get("GCOV", "gcov")

# How often each line ran, by file from the root. A line without code is absent.
Counts = dict[str, dict[int, int]]


def merged(rows: Iterable[tuple[str, int, int]]) -> Counts:
    """From (absolute file, line, count), for the files of lib/."""
    counts: Counts = defaultdict(dict)
    for file, line, count in rows:
        if file.startswith(f"{ROOT}/lib/"):
            lines = counts[file.removeprefix(f"{ROOT}/")]
            lines[line] = lines.get(line, 0) + count
    return dict(counts)


def capture(prefix: Path) -> Counts:
    """What ran under this GCOV_PREFIX. One call of gcov takes a fraction of lcov's time."""
    data_files = sorted(prefix.rglob("*.gcda"))
    for data in data_files:
        data.with_suffix(".gcno").symlink_to("/" / data.relative_to(prefix).with_suffix(".gcno"))
    output = run([GCOV, "--json-format", "--stdout", *data_files], prefix)
    return merged(
        (os.path.normpath(file["file"]), line["line_number"], line["count"])
        for report in map(json.loads, output.splitlines())
        for file in report["files"]
        for line in file["lines"]
    )


def read(tracefile: Path) -> Counts:
    """The sum over its tests."""
    rows = []
    file = ""
    for text in tracefile.read_text().splitlines():
        key, _, value = text.partition(":")
        if key == "SF":
            file = value
        elif key == "DA":
            line, count = value.split(",")[:2]
            rows.append((file, int(line), int(count)))
    return merged(rows)


def write(tracefile: Path, tests: Mapping[str, Counts]) -> None:
    with tracefile.open("w") as out:
        for name, counts in tests.items():
            for file, lines in counts.items():
                if any(lines.values()):
                    out.write(f"TN:{name}\nSF:{ROOT / file}\n")
                    out.writelines(f"DA:{line},{lines[line]}\n" for line in sorted(lines))
                    out.write("end_of_record\n")


def lines_where(counts: Counts, folder: str, *, ran: bool) -> dict[str, list[int]]:
    """The folder's lines that ran, or those that did not."""
    chosen = {
        file: sorted(line for line, count in lines.items() if (count > 0) == ran)
        for file, lines in sorted(counts.items())
        if file.startswith(f"{folder}/")
    }
    return {file: lines for file, lines in chosen.items() if lines}
