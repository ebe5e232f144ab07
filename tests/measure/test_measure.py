"""Tests of ci/measure that need no instrumented or mutated build."""

import math
import sys
import tempfile
import unittest
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

from measure import records, scope, tracefiles
from measure.claims import Baseline
from measure.confidence import upper_bound
from measure.mutants import Mutant, mutants_of, shuffled
from measure.mutate import Journal, draw, gate, report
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

    def test_folders_are_taken_whole_but_for_those_left_out(self) -> None:
        for file in ("a/x.cpp", "a/x.hpp", "a/proof/y.cpp", "a/guess/deep/z.cpp", "b/w.cpp"):
            (self.folder / "lib" / file).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / "lib" / file).touch()
        self.assertEqual(
            scope.files_in(self.folder, ["lib/a", "lib/a/proof/"], ["lib/a/guess"]),
            ["lib/a/proof/y.cpp", "lib/a/x.cpp"],
        )
        for bad in ("lib/gone", "."):
            self.assertRaises(records.Failure, scope.files_in, self.folder, ["lib/a", bad], [])
            self.assertRaises(records.Failure, scope.files_in, self.folder, ["lib/a"], [bad])

    def test_the_proofs_of_bounds_are_mutated_and_the_methods_are_not(self) -> None:
        files = scope.files_in(records.ROOT, [records.ALGORITHMS], scope.ONLY_PROPOSE)
        self.assertIn("lib/algorithms/sdp/theta/bounds.cpp", files)
        self.assertNotIn("lib/algorithms/sdp/theta/newton/newton.cpp", files)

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

    def test_the_upper_bound_where_it_has_a_closed_form(self) -> None:
        self.assertAlmostEqual(upper_bound(0, 10, 0.999), 1 - 0.001 ** (1 / 10))
        self.assertAlmostEqual(upper_bound(9, 10, 0.95), 0.95 ** (1 / 10))
        self.assertEqual(upper_bound(10, 10, 0.999), 1)

    def test_the_gate_fails_just_where_a_share_of_nine_tenths_is_refuted(self) -> None:
        for drawn in (1, 20, 100, 1000):
            # 10ⁿ·Pr[Bin(n, 9/10) ≤ caught], in integers.
            tail = 0
            for caught in range(drawn + 1):
                tail += math.comb(drawn, caught) * 9**caught
                if drawn < 1000 or 860 <= caught <= 880:
                    self.assertEqual(gate(caught, drawn), 1000 * tail >= 10**drawn)
        self.assertFalse(gate(0, 0))

    def test_the_claims_alone_are_reported_and_have_no_gate(self) -> None:
        for by_claims, by_tests, passes in ((0, 19, True), (5, 5, False)):
            trials = (
                [Trial(claims=["a"])] * by_claims + [Trial(tests=["t"])] * by_tests + [Trial()] * 20
            )
            self.assertEqual(report(list(zip(self.mutants, trials))), passes)
        self.assertIn("5 of 20 mutants caught by the claims alone", self.output.getvalue())
        self.assertIn("a.cpp:20: SURVIVES", self.output.getvalue())

    def test_only_fresh_coverage_leaves_claims_out(self) -> None:
        file = "lib/algorithms/a.cpp"
        lines = {"dear": {file: [1]}, "cheap": {file: [1, 5]}}
        coverage = {"sources": {file: 0}, "lines_of_claim": lines, "unreached": {file: [6, 10]}}
        baselines = [
            Baseline(claim, 1, Usage(cost))
            for claim, cost in (("dear", 9), ("cheap", 2), ("far", 1))
        ]

        def candidates(line: int, checksum: int = 0, mutated: str = file) -> list[str]:
            reach = Reach(coverage, {file: checksum})
            mutant = Mutant(mutated, line, "sign", "-x", "x")
            return [item.claim for item in reach.candidates(mutant, baselines)]

        self.assertEqual(candidates(5), ["cheap"])
        self.assertEqual(candidates(6), ["cheap"])
        self.assertEqual(candidates(10), [])
        self.assertEqual(candidates(15), ["cheap", "dear"])
        self.assertEqual(candidates(5, checksum=1), ["cheap", "far", "dear"])
        self.assertEqual(candidates(5, mutated="lib/harness/run/a.cpp"), ["far", "cheap", "dear"])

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
