"""Which files are mutated: those in which a fault can make a result wrong."""

from collections.abc import Sequence
from pathlib import Path

from .records import Failure

# The library, and the logic that turns cases into a verdict.
MUTATED = ("lib/algorithms", "lib/harness/claim", "lib/harness/judge", "lib/harness/run")
# What these propose is proved elsewhere, so a fault in them costs only time.
ONLY_PROPOSE = (
    "lib/algorithms/sdp/interior_point",
    "lib/algorithms/sdp/theta/methods",
    "lib/algorithms/sdp/theta/newton",
)


def files_in(tree: Path, folders: Sequence[str], left_out: Sequence[str]) -> list[str]:
    """The sources in and below the folders. A renamed folder must not silently drop out."""

    def sources(some: Sequence[str]) -> set[str]:
        files: set[str] = set()
        for folder in some:
            path = (tree / folder).resolve()
            found = list(path.rglob("*.cpp")) if (tree.resolve() / "lib") in path.parents else []
            if not found:
                raise Failure(f"{folder} is not a folder of sources below lib/")
            files.update(str(file.relative_to(tree.resolve())) for file in found)
        return files

    return sorted(sources(folders) - sources(left_out))


def layer_of(file: str) -> str:
    """The library that a file from lib/<layer>/ is compiled into."""
    return Path(file).parts[1]
