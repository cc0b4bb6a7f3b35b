"""ninefold-bot reads what its races left on a real server."""

import unittest

from tests.integration.bots.bot_case import TrustedCase


class Leaderboard(TrustedCase):
    def test_the_bots_ratings_are_on_the_leaderboard_after_a_restart(self):
        first, second = self.json_lines("race", self.invite, "--pace", 0, "--races", 2,
                                        "--players", 3, "--level", "hard", "--name", "小林")
        self.assertNotEqual(first["race"], second["race"])
        self.assertTrue(first["rated"])
        self.assertNotIn(None, [standing["ms"] for standing in second["standings"]])
        self.server.restart()

        board = self.json_lines("leaderboard", self.invite, "--all")
        self.assertEqual({row["name"]: (row["rating"], row["races"]) for row in board},
                         {row["name"]: (row["rating"], 2) for row in second["standings"]})
        self.assertEqual(self.json_lines("leaderboard", self.invite), [])

    def test_the_leaderboard_goes_on_past_its_first_page(self):
        runs = [self.start("race", self.invite, "--pace", 0, "--players", 15, "--name", prefix,
                           "--level", "easy", "--json") for prefix in "abcdefg"]
        for run in runs:
            self.finish(run)
        board = self.json_lines("leaderboard", self.invite, "--all")
        self.assertEqual(len({row["name"] for row in board}), 105)


if __name__ == "__main__":
    unittest.main()
