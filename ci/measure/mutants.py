"""Small mechanical faults, each within one line of a clang-formatted source file."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

# Binary operators are told from templates, pointers and signs by the spaces around them.
OPERATORS = {
    "comparison": {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="},
    "boundary": {"<": "<=", "<=": "<", ">": ">=", ">=": ">"},
    "arithmetic": {
        "+": "-",
        "-": "+",
        "*": "/",
        "/": "*",
        "+=": "-=",
        "-=": "+=",
        "*=": "/=",
        "/=": "*=",
    },
    "logic": {"&&": "||", "||": "&&", "&": "|", "|": "&", "|=": "&=", "&=": "|="},
}
WORDS = {
    "true": "false",
    "false": "true",
    "min": "max",
    "max": "min",
    "lower": "upper",
    "upper": "lower",
}

NOT_CODE = re.compile(
    r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|(?<!\w)'(?:\\.|[^'\\])'|^[ \t]*\#(?:\\\n|[^\n])*""",
    re.DOTALL | re.MULTILINE,
)
OPERATOR = re.compile(r"(?<= )[-+*/<>=!&|]{1,2}(?= |$)")
WORD = re.compile(
    r"\b(?:true|false)\b|(?<=std::)(?:min|max)(?=[(<])|(?<=\.)(?:lower|upper)(?=\(\))"
)
NUMBER = re.compile(r"(?<![\w.'])\d[\d']*(\.\d*)?(e[-+]?\d+)?(?![\w.'])")
UNARY = re.compile(r"(?:(?<=[ (\[{])|^)[-!](?=[\w(*])")
# An assignment, a call or a jump that fills the line, or all of it after an `if` or a `for`.
STATEMENT = re.compile(
    r"(?P<head>\s*(?:(?:if|for|while) \(.*\) )?)"
    r"(?P<body>(?:continue|break|throw .*|(?:\+\+|--)\S+"
    r"|[\w:.\[\]>*-]+(?:\(.*\))?(?: [-+*/|&^]?= .*)?));\s*"
)


@dataclass(frozen=True)
class Mutant:
    file: str  # from the root
    line: int
    kind: str
    before: str  # the line, without its indentation
    after: str
    occurrence: int = 0  # how many such changes to equal lines come before it in the file

    @property
    def key(self) -> str:
        """Does not change when lines move."""
        return f"{self.file}\n{self.before}\n{self.after}\n{self.occurrence}"

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}:"

    def applied_to(self, source: str) -> str:
        lines = source.split("\n")
        lines[self.line - 1] = self.after
        return "\n".join(lines)


def changes(code: str, starts_statement: bool) -> Iterator[tuple[str, tuple[int, int], str]]:
    """(kind, span, replacement) for a line whose comments and texts are blanked."""
    for match in OPERATOR.finditer(code):
        for kind, replacements in OPERATORS.items():
            if match[0] in replacements:
                yield kind, match.span(), replacements[match[0]]
    for match in WORD.finditer(code):
        yield "opposite", match.span(), WORDS[match[0]]
    for match in UNARY.finditer(code):
        yield "sign", match.span(), ""
    for match in NUMBER.finditer(code):
        digits = match[0].replace("'", "")
        if digits.isdigit():
            yield "off by one", match.span(), "0" if digits == "1" else str(int(digits) + 1)
        else:
            yield "constant", match.span(), repr(2 * float(digits) or 1.0)
    statement = STATEMENT.fullmatch(code) if starts_statement else None
    if statement and statement["body"] != "return":
        yield "dropped statement", statement.span("body"), "(void)0"


def mutants_of(file: str, source: str) -> list[Mutant]:
    blanked = NOT_CODE.sub(lambda match: re.sub(r"[^\n]", " ", match[0]), source)
    mutants = []
    seen: Counter[str] = Counter()
    starts_statement = True
    for number, (text, code) in enumerate(zip(source.split("\n"), blanked.split("\n")), start=1):
        for kind, (start, end), replacement in changes(code, starts_statement):
            after = text[:start] + replacement + text[end:]
            mutant = Mutant(file, number, kind, text.strip(), after.strip())
            mutants.append(replace(mutant, occurrence=seen[mutant.key]))
            seen[mutant.key] += 1
        if code.strip():
            is_head = re.match(r"\s*(if|for|while) \(.*\)\s*$", code) is not None
            starts_statement = is_head or code.rstrip().endswith((";", "{", "}"))
    return mutants


def all_mutants(tree: Path, files: list[str]) -> list[Mutant]:
    return [mutant for file in files for mutant in mutants_of(file, (tree / file).read_text())]


def shuffled(mutants: list[Mutant], seed: int) -> list[Mutant]:
    """A mutant's place depends on it alone, so a seed draws much the same sample after an edit."""
    return sorted(
        mutants, key=lambda mutant: hashlib.sha256(f"{seed}\n{mutant.key}".encode()).digest()
    )
