"""A second start of the real program gives its link to the window that is open."""

import unittest

from tests.integration.desktop.computer import SAMPLES, Computer, eventually
from tests.support.server import program

LINK = (SAMPLES / "classic_v1.link").read_text().strip()
GIVENS = bytes(int(cell) for cell in
               (SAMPLES / "classic_v1.line").read_text().strip().replace(".", "0"))


class HandOver(unittest.TestCase):
    def setUp(self):
        self.computer = self.enterContext(Computer())
        self.window = self.computer.open()

    def test_a_link_is_played_in_the_running_window(self):
        self.computer.run(program("ninefold"), LINK)
        self.assertEqual(self.computer.await_save().puzzle.givens, GIVENS)

    def test_standard_input_is_handed_over_too(self):
        self.computer.run(program("ninefold"), "-", text=f"> {LINK[:30]}\n> {LINK[30:]}\n")
        self.assertEqual(self.computer.await_save().puzzle.givens, GIVENS)

    def test_after_the_window_was_killed_a_link_opens_its_own(self):
        stale = eventually(lambda: list(self.computer.home.glob("ninefold-*")))
        self.window.kill()
        self.window.wait()
        self.computer.open(LINK)
        self.assertEqual(self.computer.await_save().puzzle.givens, GIVENS)
        self.assertFalse(stale[0].exists())


if __name__ == "__main__":
    unittest.main()
