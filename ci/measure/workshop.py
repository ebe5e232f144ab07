"""Builds mutants cheaply: one file is compiled, and all else is linked as it is.

The mutated layers of lib/ are built file by file from a copy of the tree. The others, the claims
and the tests are copied from the ordinary build, which is then free to change.
"""

import filecmp
import json
import shlex
import shutil
import subprocess
from pathlib import Path

from .mutants import Mutant
from .processes import run
from .records import ROOT, Failure
from .scope import layer_of

PROGRAM = "lemmacheck"
# Claims that test the harness. They count among the tests, and not among the claims.
VERDICTS = "tests/verdicts"
# With the assertions of Eigen and the standard library, a wrong index fails every time.
CMAKE_OPTIONS = (
    "-DLEMMACHECK_UNITY=OFF",
    "-DCMAKE_BUILD_TYPE=Checked",
    "-DCMAKE_CXX_FLAGS_CHECKED=-O2 -D_GLIBCXX_ASSERTIONS",
)


def copy_changed(source: Path, copy: Path) -> None:
    """Files that have not changed keep their times, and so are not compiled again."""
    if source.is_dir():
        for stale in copy.iterdir() if copy.is_dir() else ():
            if not (source / stale.name).exists():
                shutil.rmtree(stale) if stale.is_dir() else stale.unlink()
        for child in source.iterdir():
            copy_changed(child, copy / child.name)
    elif not (copy.exists() and filecmp.cmp(source, copy, shallow=False)):
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, copy)


def link_command(build: Path, program: str) -> tuple[Path, list[str]]:
    """The folder in which CMake links the program, and the command."""
    if (build / "build.ninja").exists():
        line = run(["ninja", "-C", build, "-t", "commands", "-s", program])
        return build, shlex.split(line.split(" && ")[1])
    folder = (build / program).parent
    return folder, shlex.split(
        (folder / f"CMakeFiles/{Path(program).name}.dir/link.txt").read_text()
    )


def without_output(command: list[str]) -> list[str]:
    at = command.index("-o")
    return [word for word in command[:at] + command[at + 2 :] if "--dependency-file" not in word]


def library_of(layer: str) -> str:
    return f"liblemmacheck_{layer}.a"


def test_programs(build: Path) -> list[str]:
    areas = sorted(path.name for path in (ROOT / "tests").iterdir())
    programs = [*(f"tests/{area}_tests" for area in areas), VERDICTS]
    return [program for program in programs if (build / program).is_file()]


class Workshop:
    def __init__(self, folder: Path, build: Path, layers: list[str], jobs: int) -> None:
        self.folder = folder
        self.layers = layers
        self.tree = folder / "tree"
        self._build = self.tree / "build"
        for name in ("CMakeLists.txt", "lib", "properties", "tests", "docs"):
            copy_changed(ROOT / name, self.tree / name)
        run(["cmake", "-S", self.tree, "-B", self._build, "-G", "Ninja", *CMAKE_OPTIONS])
        self._compilations = {
            Path(entry["file"]): shlex.split(entry["command"])
            for entry in json.loads((self._build / "compile_commands.json").read_text())
        }
        # The files of a link that come from the copy, by name. Its main()s keep the results of
        # mutants away from those of the ordinary build.
        mains = [self._object_of(self._build / f"{name}_main.cpp") for name in (PROGRAM, VERDICTS)]
        libraries = [self._build / "lib" / library_of(layer) for layer in layers]
        self._rebuilt = {file.name: file for file in (*mains, *libraries)}
        for layer in layers:
            sources = self.tree / "lib" / layer
            if not any(file.is_relative_to(sources) for file in self._compilations):
                raise Failure(f"lib/{layer} is not compiled file by file")
        self._links = {
            program: self._copied_link(build, program)
            for program in (PROGRAM, *test_programs(build))
        }
        targets = [str(file.relative_to(self._build)) for file in self._rebuilt.values()]
        run(["ninja", "-C", self._build, "-j", str(jobs), *targets])

    def tests_of(self, *layers: str) -> list[str]:
        """The test programs that are linked with any of these layers."""
        libraries = {str(self._rebuilt[library_of(layer)]) for layer in layers}
        return [
            program
            for program, words in self._links.items()
            if program != PROGRAM and not libraries.isdisjoint(words)
        ]

    def _object_of(self, source: Path) -> Path:
        command = self._compilations[source]
        return self._build / command[command.index("-o") + 1]

    def _copied_link(self, build: Path, program: str) -> list[str]:
        folder, command = link_command(build, program)
        words = []
        for word in without_output(command):
            if Path(word).name in self._rebuilt:
                words.append(str(self._rebuilt[Path(word).name]))
            elif word.endswith((".o", ".a")) and not Path(word).is_absolute():
                original = (folder / word).resolve()
                copy = self.folder / "objects" / original.relative_to(build)
                copy_changed(original, copy)
                words.append(str(copy))
            else:
                words.append(word)
        return words

    def compile(self, mutant: Mutant, bench: Path) -> Path | None:
        """The mutant's object file in `bench`, named after its layer, unless it does not compile."""
        source = bench / mutant.file
        source.parent.mkdir(parents=True)
        source.write_text(mutant.applied_to((self.tree / mutant.file).read_text()))
        compiler, *flags = without_output(self._compilations[self.tree / mutant.file])[:-1]
        output = bench / f"{layer_of(mutant.file)}.o"
        # The bench comes first on the include path, since a Highway kernel includes its own file.
        command = [compiler, f"-I{bench / 'lib'}", *flags, "-w", str(source), "-o", str(output)]
        result = subprocess.run(
            command, cwd=self._build, capture_output=True, text=True, check=False
        )
        if result.returncode != 0 and " error: " not in result.stderr:
            raise Failure(f"the compiler failed on {mutant.file}:\n{result.stderr}")
        return output if result.returncode == 0 else None

    def is_unchanged(self, mutant: Mutant, compiled: Path) -> bool:
        return filecmp.cmp(compiled, self._object_of(self.tree / mutant.file), shallow=False)

    def link(self, program: str, compiled: Path | None, bench: Path) -> Path:
        """An object before the library defines all that its member would, so that one stays out.

        It goes no further forward, where its inline functions would displace those of other files.
        """
        linker, *words = self._links[program]
        output = bench / Path(program).name
        if compiled:
            library = self._rebuilt[library_of(compiled.stem)]
            words.insert(words.index(str(library)), str(compiled))
        run([linker, *words, "-o", output])
        return output
