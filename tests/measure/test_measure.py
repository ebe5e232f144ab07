"""Tests of ci/measure that need no instrumented or mutated build."""

import sys
import tempfile
import unittest
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

from measure import records, tracefiles
from measure.claims import Baseline
from measure.mutants import Mutant, all_mutants, mutants_of, shuffled, without_equivalents
from measure.mutate import EQUIVALENTS, Journal, draw, report
from measure.processes import Ending, Usage, run_limited
from measure.trials import Reach, Trial, symptom


def changed_lines(source: str) -> set[str]:
    return {mutant.after for mutant in mutants_of("a.cpp", source)}


def run_python(code: str, limit: Usage) -> Ending:
    return run_limited([sys.executable, "-c", code], limit, {})


class Measure(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.output = self.enterContext(redirect_stdout(StringIO()))
        self.mutants = mutants_of("a.cpp", "".join(f"f(x{i});\n" for i in range(20)))

    def test_every_kind_of_fault(self) -> None:
        self.assertEqual(
            changed_lines("if (a < 1) b += -0.5;"),
            {
                "if (a >= 1) b += -0.5;",
                "if (a <= 1) b += -0.5;",
                "if (a < 0) b += -0.5;",
                "if (a < 1) b -= -0.5;",
                "if (a < 1) b += 0.5;",
                "if (a < 1) b += -1.0;",
                "if (a < 1) (void)0;",
            },
        )

    def test_only_code_is_mutated(self) -> None:
        source = (
            '#if A > 1\n// a + 1\nconst std::vector<int>& x2 = f("a + 1 // b", *p);\nreturn x2;\n'
        )
        self.assertEqual(changed_lines(source), set())

    def test_a_sample_follows_the_seed_and_not_line_numbers(self) -> None:
        moved = mutants_of("a.cpp", "\n" + "".join(f"f(x{i});\n" for i in range(20)))
        keys = [mutant.key for mutant in shuffled(self.mutants, 1)]
        self.assertEqual(keys, [mutant.key for mutant in shuffled(moved, 1)])
        self.assertNotEqual(keys, [mutant.key for mutant in shuffled(moved, 2)])

    def test_an_equivalent_needs_a_reason_and_exactly_one_match(self) -> None:
        mutants = mutants_of("a.cpp", "f();\nf();\n")
        listing = self.folder / "list.toml"
        entry = '[[equivalent]]\nfile = "a.cpp"\nbefore = "f();"\nafter = ["(void)0;"]\n'
        listing.write_text(entry + 'occurrence = 1\nreason = "idempotent"')
        self.assertEqual(without_equivalents(mutants, listing), mutants[:1])
        for rest in ("occurrence = 1", 'reason = "r"', 'occurrence = 2\nreason = "r"'):
            listing.write_text(entry + rest)
            self.assertRaises(records.Failure, without_equivalents, mutants, listing)

    def test_the_committed_equivalents_still_match(self) -> None:
        mutants = all_mutants(records.ROOT)
        self.assertLess(len(without_equivalents(mutants, EQUIVALENTS)), len(mutants))

    def test_a_run_redraws_and_resumes_until_a_source_changes(self) -> None:
        tried = []

        def try_mutant(mutant: Mutant) -> Trial:
            tried.append(mutant.line)
            return Trial(left_out="does not compile" if mutant.line == 2 else "", claims=["a"])

        for count, checksum, lines in ((3, 0, [1, 2, 3, 4]), (4, 0, [5]), (1, 1, [1])):
            tried.clear()
            journal = Journal(self.folder / "journal.json", {"a.cpp": checksum}, {})
            sample = draw(self.mutants, count, journal, try_mutant, 2)
            self.assertEqual(sorted(tried), lines)
            self.assertEqual(sum(not trial.left_out for _, trial in sample), count)

    def test_both_gates(self) -> None:
        for by_claims, by_tests, passes in ((17, 2, True), (16, 4, False), (17, 1, False)):
            trials = (
                [Trial(claims=["a"])] * by_claims + [Trial(tests=["t"])] * by_tests + [Trial()] * 20
            )
            self.assertEqual(report(list(zip(self.mutants, trials))), passes)
        self.assertIn("a.cpp:20: SURVIVES", self.output.getvalue())
        self.assertFalse(report([]))

    def test_only_fresh_coverage_leaves_claims_out(self) -> None:
        lines = {"dear": {"a.cpp": [1]}, "cheap": {"a.cpp": [1, 5]}}
        coverage = {
            "sources": {"a.cpp": 0},
            "lines_of_claim": lines,
            "unreached": {"a.cpp": [6, 10]},
        }
        baselines = [
            Baseline(claim, 1, Usage(cost))
            for claim, cost in (("dear", 9), ("cheap", 2), ("far", 1))
        ]

        def candidates(line: int, checksum: int = 0) -> list[str]:
            reach = Reach(coverage, {"a.cpp": checksum})
            return [item.claim for item in reach.candidates(self.mutants[line - 1], baselines)]

        self.assertEqual(candidates(5), ["cheap"])
        self.assertEqual(candidates(6), ["cheap"])
        self.assertEqual(candidates(10), [])
        self.assertEqual(candidates(15), ["cheap", "dear"])
        self.assertEqual(candidates(5, checksum=1), ["cheap", "far", "dear"])

    def test_limits(self) -> None:
        self.assertEqual(symptom(run_python("while True: pass", Usage(seconds=0.1))), "timeout")
        hoard = "x = b'x' * 2**27\nwhile True: pass"
        self.assertEqual(symptom(run_python(hoard, Usage(30, 2**26))), "memory")
        self.assertEqual(
            symptom(run_python("import os; os.kill(os.getpid(), 9)", Usage())), "crash"
        )
        ending = run_python("print('done')", Usage(30, 2**30))
        self.assertEqual((ending.status, ending.output, ending.exceeded), (0, "done\n", ""))

    def test_a_tracefile_adds_up_its_tests(self) -> None:
        tests = {"a": {"lib/a.cpp": {1: 2, 2: 0, 3: 0}}, "b": {"lib/a.cpp": {1: 1, 2: 5, 3: 0}}}
        tracefiles.write(self.folder / "a.info", tests)
        counts = tracefiles.read(self.folder / "a.info")
        self.assertEqual(counts, {"lib/a.cpp": {1: 3, 2: 5, 3: 0}})
        self.assertEqual(tracefiles.lines_where(counts, "lib", ran=False), {"lib/a.cpp": [3]})


if __name__ == "__main__":
    unittest.main()
