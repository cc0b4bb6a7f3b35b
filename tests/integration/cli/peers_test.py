"""What qqwing and Simon Tatham's Solo write, and files as people save them."""

import os
import subprocess
import unittest
from pathlib import Path

from tests.integration.cli.puzzle_program import objects, output, run
from tests.support.server import PATIENCE

SOLO = "/usr/games/sgt-solo"
SAMPLES = Path(os.environ["NINEFOLD_TEST_DATA"], "formats")


def peer(*arguments, text=""):
    return subprocess.run(arguments, input=text, capture_output=True, text=True, check=True,
                          timeout=PATIENCE).stdout


class Peers(unittest.TestCase):
    def test_each_style_of_qqwing_gives_back_its_puzzles(self):
        puzzles = output("generate", "--count", 3, "--seed", "q")
        extras = ["--stats", "--timer", "--count-solutions", "--instructions", "--history"]
        for style in ("--one-line", "--compact", "--readable", "--csv"):
            for more in (["--nosolution"], ["--nosolution", *extras], ["--solution", *extras]):
                text = peer("qqwing", "--solve", "--puzzle", style, *more, text=puzzles)
                read = output("convert", text=text).splitlines(keepends=True)
                # A line is always a puzzle, even if it is the solution of the line before.
                step = 2 if style == "--one-line" and "--solution" in more else 1
                self.assertEqual("".join(read[::step]), puzzles, (style, more))

    def test_the_ids_of_solo_are_solved_and_written_back_unchanged(self):
        for shape in ("2x2", "2x3", "3x3", "4x4", "2x2x", "2x3x", "3x3x", "4j", "6j", "9j", "9jx",
                      "2x2k", "2x3k", "3x3k", "3x3xk", "6jk"):
            ids = peer(SOLO, "--generate", "1" if shape == "4x4" else "3", shape + "#1")
            self.assertEqual(len(output("solve", text=ids).split()), len(ids.split()), shape)
            self.assertEqual(output("convert", "--format", "tatham", text=ids), ids)

    def test_solo_accepts_our_ids(self):
        for variant in ("classic", "x", "jigsaw", "killer"):
            for size in (4, 6, 9, 16):
                game = output("generate", "--variant", variant, "--size", size, "--level", "easy",
                              "--seed", "s", "--format", "tatham")
                cages = objects("convert", "--format", "json", text=game)[0]["cages"]
                # Solo has no cages of one cell, and none on a 16×16 grid.
                if all(len(cage["cells"]) > 1 and size <= 9 for cage in cages):
                    self.assertIn("showpage", peer(SOLO, "--print", "1x1", text=game))
        with self.assertRaises(subprocess.CalledProcessError):
            peer(SOLO, "--print", "1x1", text="2x2:o\n")


@unittest.skipUnless(SAMPLES.is_dir(), "NINEFOLD_TEST_DATA has no sample files")
class Samples(unittest.TestCase):
    def test_each_ordinary_file_is_solved(self):
        for line in (SAMPLES / "solutions.tsv").read_text().splitlines():
            name, solutions = line.split("\t")
            self.assertEqual(output("solve", SAMPLES / "read" / name).split(), solutions.split())

    def test_each_faulty_file_is_refused_with_its_cause(self):
        causes = {"short-line.txt": "line 2 has 80 cells", "long-line.txt": "82 cells",
                  "clash.txt": "two 8s in row 1", "eight-rows.sdk": "8 rows",
                  "ragged-grid.txt": "row 3 has 8 cells", "stray-letter.txt": "'k' at cell 41",
                  "spreadsheet-number.csv": "a spreadsheet turned", "empty.txt": "no puzzle",
                  "prose.txt": "no puzzle", "cut-short.json": "ends early",
                  "newer.json": "newer version", "overlapping-cages.json": "in two cages"}
        for name, cause in causes.items():
            result = run("solve", SAMPLES / "refuse" / name)
            self.assertEqual(result.returncode, 1, name)
            self.assertIn(cause, result.stderr)


if __name__ == "__main__":
    unittest.main()
