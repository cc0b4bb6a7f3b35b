"""ninefold-puzzle against two programs that share nothing with it: qqwing and Solo."""

import json
import os
import shutil
import subprocess
import unittest

PUZZLE = os.path.join(os.environ["NINEFOLD_BIN"], "ninefold-puzzle")
SOLO = "/usr/games/sgt-solo"
# The whole count takes half a minute, so it is asked for by name.
COUNT = 10_000 if "NINEFOLD_FULL_COUNTS" in os.environ else 1_000


def lines_of(*command, given=None):
    text = None if given is None else "".join(line + "\n" for line in given)
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    return done.stdout.splitlines()


@unittest.skipUnless(shutil.which("qqwing"), "qqwing is not installed")
class Qqwing(unittest.TestCase):
    def test_finds_one_solution_to_every_puzzle_and_none_repeats(self):
        for level in ("easy", "medium", "hard"):
            with self.subTest(level):
                puzzles = lines_of(PUZZLE, "generate", "--level", level, "--count", str(COUNT),
                                   "--seed", "qqwing " + level, "--threads", "1")
                self.assertEqual(len(set(puzzles)), COUNT)
                theirs = lines_of("qqwing", "--solve", "--count-solutions", "--one-line",
                                  given=puzzles)
                self.assertEqual(set(theirs[1::2]), {"The solution to the puzzle is unique."})
                self.assertEqual(theirs[0::2], lines_of(PUZZLE, "solve", given=puzzles))


def broken_rules(puzzle, solution):
    size = puzzle["size"]
    digits = [int(symbol, 17) for symbol in solution]
    cells = range(size * size)
    houses = [[cell for cell in cells if house_of(cell) == number]
              for house_of in (lambda cell: cell // size, lambda cell: cell % size,
                               lambda cell: puzzle["regions"][cell])
              for number in range(size)]
    if puzzle.get("diagonals"):
        houses += [cells[::size + 1], cells[size - 1:-1:size - 1]]
    return ([house for house in houses if len({digits[cell] for cell in house}) != size]
            + [cage for cage in puzzle.get("cages", [])
               if sum(digits[cell] for cell in cage["cells"]) != cage["sum"]]
            + [cell for cell in cells if puzzle["givens"][cell] not in (0, digits[cell])])


@unittest.skipUnless(os.path.exists(SOLO), "sgt-puzzles is not installed")
class Solo(unittest.TestCase):
    def test_its_puzzles_of_every_variant_are_read_and_solved(self):
        games = {
            "classic": ["2x2", "2x3db", "3x3de", "3x3du", "4x4db"],
            "x": ["2x2x", "2x3xdi", "3x3xda", "4x4xdb"],
            "jigsaw": ["6jdi", "9jdi"],
            "killer": ["2x2k", "2x3k", "3x3kdi"],
        }
        for variant, shapes in games.items():
            for shape in shapes:
                with self.subTest(shape):
                    ids = lines_of(SOLO, "--generate", "5", shape + "#ninefold")
                    puzzles = lines_of(PUZZLE, "convert", "--format", "json", given=ids)
                    solutions = lines_of(PUZZLE, "solve", given=ids)
                    self.assertEqual(len(solutions), 5)
                    for puzzle, solution in zip(map(json.loads, puzzles), solutions, strict=True):
                        self.assertEqual(puzzle["variant"], variant)
                        self.assertEqual(broken_rules(puzzle, solution), [])


if __name__ == "__main__":
    unittest.main()
