"""ninefold-bot names the cause when it cannot do its work."""

import dataclasses
import socket
import unittest

from tests.integration.bots.bot_case import BotCase
from tests.support.server import Invite, Server
from tests.support.tls_echo import tls_echo


def invite_to(port):
    return Invite("127.0.0.1", port, "A" * 43, "ABCDE23456")


class WithoutAServer(BotCase):
    def test_a_server_with_the_wrong_pin_gets_not_one_byte(self):
        for command in ["race"], ["leaderboard"], ["load", "--connections", 2, "--seconds", 1]:
            with self.subTest(command[0]), tls_echo() as (port, impostor):
                self.assertIn("pin", self.refusal(*command, invite_to(port)))
                self.assertEqual(impostor.stdout.readline(), "0\n")

    def test_a_port_with_no_server_is_named(self):
        with socket.socket() as unused:
            unused.bind(("127.0.0.1", 0))
            port = unused.getsockname()[1]
            self.assertIn(f"127.0.0.1:{port}: Connection refused",
                          self.refusal("race", invite_to(port)))

    def test_text_that_is_no_invite_fails(self):
        self.assertIn("not an invite", self.refusal("race", "hello"))

    def test_wrong_usage_exits_with_2(self):
        for arguments in ([], ["race"], ["load", "x"], ["race", "x", "--players", 17],
                          ["race", "x", "--pace", -1], ["race", "x", "--pace", "nan"],
                          ["race", "x", "--level", "brutal"], ["race", "x", "--name", "\udcff"]):
            with self.subTest(arguments):
                self.finish(self.start(*arguments), status=2)

    def test_help_has_examples_and_the_version_names_the_program(self):
        self.assertIn("Examples:", self.finish(self.start("race", "--help"))[0])
        self.assertRegex(self.finish(self.start("--version"))[0], r"^ninefold-bot \d")


class WithAServer(BotCase):
    @classmethod
    def setUpClass(cls):
        cls.invite = cls.enterClassContext(Server()).invite

    def test_a_wrong_join_key_is_named(self):
        invite = dataclasses.replace(self.invite, key="2222222222")
        for command in "race", "leaderboard":
            self.assertIn("join key", self.refusal(command, invite))

    def test_a_missing_room_and_a_wrong_password_are_named(self):
        self.assertIn("room", self.refusal("race", f"{self.invite}/22222", "--name", "lost",
                                           "--players", 1, "--password", "the first one"))
        self.assertIn("password is wrong", self.refusal("race", self.invite, "--name", "lost"))

    def test_a_bot_that_another_run_takes_over_says_so_and_stays_away(self):
        first = self.start("race", self.invite, "--players", 1)
        self.wait_for(first, "Waiting in the room")
        self.start("race", self.invite, "--players", 1)
        self.assertIn("Another program signed in as bot1", self.finish(first, status=1)[1])


if __name__ == "__main__":
    unittest.main()
