"""A link that stays open and carries nothing."""

import re
import unittest

from tests.integration.bots.bot_case import BotCase
from tests.support.proxy import Proxy
from tests.support.server import Server


class Stall(BotCase):
    def test_a_racer_whose_link_stalls_carries_on_with_every_accepted_move_in_place(self):
        server = self.enterContext(Server())
        proxy = self.enterContext(Proxy(server.invite.port))
        host = self.start("race", server.invite, "--players", 1, "--pace", 0.2, "--name", "host")
        room = self.wait_for(host, r"room (\w{5})")[1]
        bot = self.start("race", f"{server.invite.through(proxy.port)}/{room}", "--players", 1,
                         "--pace", 0.15)

        accepted = int(self.wait_for(bot, r"bot1 ([1-9]\d*)/")[1])
        proxy.stall()
        self.wait_for(bot, "bot1 is reconnecting.*no answer for 10 seconds")
        kept = int(self.wait_for(bot, r"bot1 is back, with (\d+) of")[1])
        self.assertGreaterEqual(kept, accepted)

        standings = self.finish(bot)[0]
        self.assertEqual(len(re.findall(r"\d:\d\d\.\d", standings)), 2, standings)
        self.assertEqual(self.finish(host)[0], standings)


if __name__ == "__main__":
    unittest.main()
