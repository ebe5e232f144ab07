"""The files that a measurement leaves for `lemmacheck report`, and the sources that it rests on."""

import json
import zlib
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
ALGORITHMS = "lib/algorithms"
VERSION = 1

Record = dict[str, Any]


class Failure(Exception):
    """A measurement cannot go on. The message says why."""


def checksums(*folders: str) -> dict[str, int]:
    """The CRC-32 of each C++ file in the folders, by its name from the root."""
    files = sorted(file for folder in folders for file in (ROOT / folder).rglob("*.[ch]pp"))
    return {str(file.relative_to(ROOT)): zlib.crc32(file.read_bytes()) for file in files}


def claim_sources() -> dict[str, int]:
    """All that decides what a claim runs and catches."""
    return checksums(ALGORITHMS, "lib/harness", "properties")


def write(file: Path, sources: dict[str, int], content: Record) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_suffix(".draft")
    draft.write_text(
        json.dumps({"version": VERSION, "root": str(ROOT), "sources": sources, **content})
    )
    draft.replace(file)


def read(file: Path) -> Record:
    """Empty if there is no such file, or it has another version."""
    if not file.exists():
        return {}
    try:
        record: Record = json.loads(file.read_text())
    except ValueError as error:
        raise Failure(f"{file}: {error}. Measure again, or delete it") from error
    return record if record.get("version") == VERSION else {}


def figure(what: str, part: int, whole: int) -> str:
    """Rounded down, so that a figure below a gate never looks as if it met it."""
    return f"{1000 * part // max(1, whole) / 10:5.1f}%  {part} of {whole} {what}"


def inform(what: str, part: int, whole: int) -> None:
    """Prints a figure that has no gate."""
    print(f"     {figure(what, part, whole)}")


def gate(what: str, part: int, whole: int, least_percent: int) -> bool:
    """Prints a figure, and says whether it is enough. None of nothing is not."""
    passes = whole > 0 and 100 * part >= least_percent * whole
    print(f"{'ok  ' if passes else 'FAIL'} {figure(what, part, whole)} (at least {least_percent}%)")
    return passes
