"""`solve`, `count`, `grade`, `explain` and `convert`."""

import json
import re
import tempfile
import unittest
from pathlib import Path

from tests.integration.cli.puzzle_program import (CLASHING, EMPTY, FIRST, SOLVED, lines, objects,
                                                  output, run)

MIXED = lines(FIRST, CLASHING, FIRST[1:], EMPTY, FIRST)


class Answers(unittest.TestCase):
    def test_solve_prints_a_line_for_each_puzzle_and_names_each_fault(self):
        result = run("solve", text=MIXED)
        self.assertEqual(result.stdout, lines(SOLVED, "none", "invalid", "multiple", SOLVED))
        self.assertEqual(result.returncode, 1)
        self.assertIn("line 2: two 9s in row 1", result.stderr)
        self.assertIn("line 3 has 80 cells; a 9×9 puzzle has 81", result.stderr)

    def test_solve_succeeds_only_if_every_puzzle_has_one_solution(self):
        self.assertEqual(run("solve", text=FIRST).returncode, 0)
        for text in (EMPTY, CLASHING, ""):
            self.assertEqual(run("solve", text=text).returncode, 1)

    def test_answers_keep_the_order_of_the_input_on_any_number_of_threads(self):
        expected = lines(SOLVED, "none", "invalid", "multiple", SOLVED) * 400
        for threads in (1, 7):
            self.assertEqual(run("solve", "--threads", threads, text=MIXED * 400).stdout, expected)

    def test_count_stops_at_the_limit_and_fails_only_for_what_it_cannot_read(self):
        self.assertEqual(output("count", "--limit", 50, text=lines(FIRST, CLASHING, EMPTY)),
                         lines("1", "0", "50"))
        self.assertEqual(output("count", text="." * 16), "288\n")
        result = run("count", text=lines(FIRST[1:], FIRST))
        self.assertEqual((result.returncode, result.stdout), (1, lines("invalid", "1")))

    def test_grade_gives_its_measures_as_json_or_as_a_line(self):
        [grade] = objects("grade", "--json", text=FIRST)
        self.assertEqual(list(grade), ["level", "rating", "effort", "hardest", "clues", "guesses"])
        self.assertEqual((grade["level"], grade["hardest"], grade["clues"]),
                         ("medium", "hidden-single", 31))
        self.assertRegex(output("grade", text=FIRST), rf"^medium +rating +{grade['rating']} ")

    def test_json_has_an_object_for_each_puzzle_that_has_no_answer_too(self):
        for word in ("grade", "explain"):
            result = run(word, "--json", text=MIXED)
            errors = [json.loads(line).get("error") for line in result.stdout.splitlines()]
            self.assertEqual(errors, [None, "none", "invalid", "multiple", None])
            self.assertEqual(result.returncode, 1)

    def test_the_steps_of_explain_lead_to_the_solution(self):
        [path] = objects("explain", "--json", text=FIRST)
        grid = list(FIRST)
        for step in path["steps"]:
            for cell, digit in step["place"]:
                grid[cell] = str(digit)
        self.assertEqual((path["solved"], "".join(grid)), (True, SOLVED))
        self.assertIn(path["steps"][0]["text"], output("explain", text=FIRST))

    def test_explain_starts_with_maps_of_the_pieces_and_cages(self):
        def explained(variant, size):
            text = output("generate", "--variant", variant, "--size", size, "--level", "easy",
                          "--seed", "s")
            rows = re.findall(r"^  r\d+ (.*)", output("explain", text=text), re.MULTILINE)
            return json.loads(text), " ".join(rows).split(), output("explain", text=text)

        puzzle, labels, _ = explained("jigsaw", 6)
        self.assertEqual(labels, [str(region + 1) for region in puzzle["regions"]])
        puzzle, labels, text = explained("killer", 16)
        self.assertEqual(len(set(labels)), len(puzzle["cages"]))
        for cage in puzzle["cages"]:
            [label] = {labels[cell] for cell in cage["cells"]}
            self.assertRegex(label, rf"^{cage['sum']}[a-z]+$")
        self.assertIn("A to G are 10 to 16", text)

    def test_convert_leaves_out_what_it_cannot_write(self):
        result = run("convert", text=MIXED)
        self.assertEqual((result.returncode, result.stdout), (1, lines(FIRST, EMPTY, FIRST)))
        result = run("convert", "--format", "sdk", text="2x2x:p")
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("cannot hold", result.stderr)

    def test_files_are_read_in_order_past_one_that_is_missing(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "a b.txt").write_text(FIRST)
            result = run("solve", "a b.txt", "gone\x1b[2J", ".", "-", text=EMPTY, cwd=folder)
        self.assertEqual((result.returncode, result.stdout), (1, lines(SOLVED, "multiple")))
        self.assertIn("gone?[2J: No such file", result.stderr)
        self.assertIn("folder", result.stderr)


if __name__ == "__main__":
    unittest.main()
