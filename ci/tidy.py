#!/usr/bin/env python3
"""Runs clang-tidy on every source file of a configured build.

Most of its time goes into the libraries' headers, so the files of a folder that share their flags
are checked as one unit. Where they do not compile as one, they are checked singly.
"""

import argparse
import json
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Group:
    folder: Path
    flags: tuple[str, ...]


def clang_flags(command: str) -> tuple[str, ...]:
    """A command's flags, without its files and GCC's precompiled header."""
    flags = []
    words = iter(shlex.split(command)[1:])
    for word in words:
        if word in ("-o", "-c", "-include"):
            next(words)
        elif not word.startswith("-W"):
            flags.append(word)
    return tuple(flags)


def find_groups(build: Path) -> dict[Group, list[Path]]:
    groups: dict[Group, list[Path]] = defaultdict(list)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        is_generated = source.is_relative_to(build)
        if not is_generated or source.parent.name == "Unity":
            groups[Group(source.parent, clang_flags(entry["command"]))].append(source)
    return groups


def tidy(source: Path, flags: tuple[str, ...]) -> str:
    """What clang-tidy finds, or nothing if it passes."""
    command = ["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(source)]
    if source.suffix == ".cxx":
        command.append("--checks=-bugprone-suspicious-include")
    result = subprocess.run([*command, "--", *flags], capture_output=True, text=True, check=False)
    if result.returncode == 0:
        return ""
    return result.stdout or result.stderr or f"clang-tidy failed on {source}\n"


def tidy_group(unit: Path, sources: list[Path], flags: tuple[str, ...]) -> str:
    if len(sources) > 1:
        unit.write_text("".join(f'#include "{source}"\n' for source in sources))
        findings = tidy(unit, flags)
        if "clang-diagnostic-error" not in findings:
            return findings
    return "".join(tidy(source, flags) for source in sources)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--only", default="", help="check folders whose path contains this text")
    arguments = parser.parse_args()

    build = arguments.build.resolve()
    groups = [item for item in find_groups(build).items() if arguments.only in str(item[0].folder)]
    if not groups:
        parser.error("there is no source file to check")
    groups.sort(key=lambda item: -len(item[1]))
    units = build / "lint"
    units.mkdir(exist_ok=True)

    failed = False
    with ThreadPoolExecutor(arguments.jobs) as pool:
        runs = [
            pool.submit(tidy_group, units / f"{index}.cxx", sources, group.flags)
            for index, (group, sources) in enumerate(groups)
        ]
        for run in runs:
            print(run.result(), end="", flush=True)
            failed |= bool(run.result())
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
