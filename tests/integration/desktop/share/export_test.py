"""`ninefold export`, with no display, read back with poppler."""

import itertools
import json
import os
import re
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from tests.support.server import PATIENCE, program

CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
MASTHEAD = 0.085
GLYPH = re.compile(r'xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(\d+)<')


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def generate(*options):
    return output_of(program("ninefold-puzzle"), "generate", "--seed", "print", *options)


def numbers_by_cell(pdf, page, size):
    """The numbers on a page with one board, by the cell that they stand in.

    The board is found from its ink: the rows that are black for over a quarter of the page, below
    the rule of the masthead.
    """
    picture = subprocess.run(["pdftoppm", "-gray", "-r", "144", "-f", str(page), "-l", str(page),
                              pdf], capture_output=True, check=True).stdout
    _, dimensions, _, pixels = picture.split(b"\n", 3)
    width, height = map(int, dimensions.split())
    line = re.compile(rb"[\x00-\x40]{%d,}" % (width // 4))
    lines = [(y, found.span()) for y in range(int(height * MASTHEAD), height)
             if (found := line.search(pixels[y * width:(y + 1) * width]))]
    top, (left, right) = lines[0]
    pitch = (right - left) / size
    cells = {}
    words = output_of("pdftotext", "-bbox", "-f", str(page), "-l", str(page), pdf, "-")
    for x_min, y_min, x_max, y_max, number in GLYPH.findall(words):
        column = (float(x_min) + float(x_max) - left) // pitch
        row = (float(y_min) + float(y_max) - top) // pitch
        if 0 <= row < size and 0 <= column < size:
            cells.setdefault(int(row * size + column), []).append(int(number))
    return cells


def digits_on(pdf, page):
    cells = numbers_by_cell(pdf, page, 9)
    return "".join(str(*cells.get(cell, ".")) for cell in range(81))


class Export(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def export(self, name, *options, text=CLASSIC, locale=(), **how):
        variables = {"PATH": os.environ["PATH"], "HOME": self.home, "TMPDIR": self.home,
                     "LANG": "C.UTF-8", **dict(locale)}
        return subprocess.run(
            [program("ninefold"), "export", "--output", name, *options], input=text, env=variables,
            cwd=self.home, capture_output=True, text=True, timeout=PATIENCE, **how)

    def exported(self, name, *options, **how):
        result = self.export(name, *options, **how)
        self.assertEqual((result.returncode, result.stdout, result.stderr), (0, "", ""))
        return self.home / name

    def assert_refused(self, status, cause, name, *options, **how):
        result = self.export(name, *options, **how)
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertIn(cause, result.stderr)
        self.assertFalse((self.home / name).exists())

    def test_every_digit_of_a_pdf_is_in_its_cell_and_the_solution_is_at_the_back(self):
        pdf = self.exported("a.pdf", "--solutions", "--title", "Zoë’s <club>")
        self.assertEqual([digits_on(pdf, 1), digits_on(pdf, 2)], [CLASSIC, SOLUTION])
        self.assertRegex(output_of("pdftotext", pdf, "-"), r"(?s)Zoë’s <club>.*Medium.*Solutions")

    def test_each_sum_of_a_killer_is_in_the_first_cell_of_its_cage(self):
        text = generate("--variant", "killer", "--level", "easy")
        killer = json.loads(text)
        wanted = {cell: [digit] for cell, digit in enumerate(killer["givens"]) if digit}
        for cage in killer["cages"]:
            wanted.setdefault(min(cage["cells"]), []).append(cage["sum"])
        found = numbers_by_cell(self.exported("a.pdf", text=text), 1, 9)
        self.assertEqual({cell: sorted(numbers) for cell, numbers in found.items()},
                         {cell: sorted(numbers) for cell, numbers in wanted.items()})

    def test_pages_hold_1_2_4_or_6_on_either_paper(self):
        seven = generate("--count", "7", "--level", "easy")
        for (per_page, pages), paper in zip([(1, 7), (2, 4), (4, 2), (6, 2)],
                                            itertools.cycle(["A4", "letter"])):
            pdf = self.exported("a.pdf", "--per-page", str(per_page), "--paper", paper, text=seven)
            self.assertRegex(output_of("pdfinfo", pdf), rf"(?s)Pages: +{pages}\n.*\({paper}\)")
            self.assertEqual(output_of("pdftotext", "-l", "1", pdf, "-").count("Easy"), per_page)

    def test_the_paper_is_that_of_the_locale(self):
        for country, paper in ("en_US", "letter"), ("de_DE", "A4"), ("C", "A4"):
            pdf = self.exported("a.pdf", locale={"LC_PAPER": f"{country}.UTF-8"})
            self.assertIn(f"({paper})", output_of("pdfinfo", pdf))

    def test_writes_png_svg_and_json(self):
        self.assertTrue(self.exported("a.PNG").read_bytes().startswith(b"\x89PNG"))
        svg = ElementTree.parse(self.exported("a.svg", "--title", "R&D <1>"))
        self.assertEqual(svg.findtext("{*}title"), "R&D <1>")
        self.assertIsNone(svg.find(".//{*}image"))
        solution = json.loads(self.exported("a.json", "--solutions").read_text())["solution"]
        self.assertEqual("".join(map(str, solution)), SOLUTION)

    def test_a_wrapped_link_is_read_and_one_cut_short_is_refused(self):
        link = generate("--format", "link").strip()
        pdf = self.exported("a.pdf", f"{link[:40]}\n{link[40:]}")
        self.assertEqual(digits_on(pdf, 1), generate().strip())
        self.assert_refused(1, "cut short", "b.pdf", link[:-3])

    def test_bad_input_is_named_and_writes_nothing(self):
        self.assert_refused(1, "line 2 has 80 cells", "a.pdf", text=f"{CLASSIC}\n{CLASSIC[1:]}\n")
        self.assert_refused(1, "no puzzle", "a.png", text="")
        self.assert_refused(1, "several solutions", "a.pdf", "--solutions", text="1" + "." * 80)
        self.assert_refused(1, "gone.sdk: No such file", "a.pdf", "gone.sdk")
        self.assert_refused(1, "up to 12 puzzles", "a.png", text=f"{CLASSIC}\n" * 13)
        self.assert_refused(2, "must end in .pdf", "a.doc")
        self.assert_refused(2, "--per-page", "a.pdf", "--per-page", "3")

    def test_a_full_disk_leaves_the_old_file(self):
        for name in "a.pdf", "a.png", "a.svg":
            (self.home / name).write_text("old")
            result = self.export(
                name, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)))
            self.assertEqual((result.returncode, (self.home / name).read_bytes()), (1, b"old"))
            self.assertIn(f"Cannot write {name}", result.stderr)


if __name__ == "__main__":
    unittest.main()
