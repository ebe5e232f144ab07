#!/usr/bin/env python3
"""Times lemmacheck and its peers side by side on one thread, and prints Markdown tables.

Run it with a Python that has NumPy, SciPy and SCS. Each module NAME_peers.py beside this file is the
subcommand NAME: it has add_arguments(parser), and run(arguments), which returns the exit status.
"""

import argparse
import importlib
import os
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent


def openblas_core(program: Path) -> str:
    """The kernel that the program's OpenBLAS picks, which can be a slow one on a new CPU."""
    environment = {**os.environ, "OPENBLAS_VERBOSE": "2"}
    run = subprocess.run([program, "--version"], env=environment, capture_output=True, text=True)
    found = re.search(r"Core: (\S+)", run.stderr)
    return found[1] if found else "unknown"


def main() -> int:
    # Before any module loads a BLAS.
    for library in ("OPENBLAS", "OMP", "MKL"):
        os.environ[f"{library}_NUM_THREADS"] = "1"
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True, dest="command")
    for path in sorted(HERE.glob("*_peers.py")):
        module = importlib.import_module(path.stem)
        command = commands.add_parser(path.stem.removesuffix("_peers"), description=module.__doc__)
        command.add_argument(
            "--program",
            type=Path,
            default=HERE.parents[1] / "build" / "lemmacheck",
            help="the lemmacheck to time (default: the one in build/)",
        )
        command.set_defaults(run=module.run)
        module.add_arguments(command)
    arguments = parser.parse_args()
    arguments.program = arguments.program.resolve()
    if not arguments.program.is_file():
        parser.error(f"{arguments.program} does not exist: build it, or pass --program")
    print(f"One thread on each side. OpenBLAS core: {openblas_core(arguments.program)}.\n")
    return int(arguments.run(arguments))


if __name__ == "__main__":
    sys.exit(main())
