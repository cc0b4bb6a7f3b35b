"""Names, ratings and history."""

import unittest

from tests.integration.protocol.protocol_case import ProtocolCase, rules
from tests.integration.protocol.wire import wire

NAMES = ["Zoë", "小林", "<b>x</b>'; --"]


def names(rows):
    return [row.player.name for row in rows]


async def records(client):
    """The board of ratings, the board of best times, and the client's history."""
    ratings = await client.ask(get_leaderboard=wire.GetLeaderboard())
    times = await client.ask(get_leaderboard=wire.GetLeaderboard(best_times=rules().kind))
    # A deviation grows with idle time.
    for row in *ratings.rows, ratings.own, *times.rows, times.own:
        row.player.deviation = round(row.player.deviation)
    return ratings, times, await client.ask(get_history=wire.GetHistory())


class Players(ProtocolCase):
    async def test_names_that_look_alike_are_one_name(self):
        key, password = self.server.invite.key, "correct horse"
        alice, other = self.client(), self.client()
        await alice.greet()
        await alice.ask(
            register_account=wire.Register(join_key=key, name="Alice", password=password))
        await other.greet()
        for name in "Alice", "alice", "\N{CYRILLIC CAPITAL LETTER A}lice":
            with self.subTest(name):
                with self.assert_refused("NAME_TAKEN"):
                    await other.ask(join_as_guest=wire.JoinAsGuest(join_key=key, name=name))
                with self.assert_refused("NAME_TAKEN"):
                    await other.ask(
                        register_account=wire.Register(join_key=key, name=name, password=password))
                await alice.greet()
                back = await alice.ask(
                    sign_in=wire.SignIn(join_key=key, name=name, password=password))
                self.assertEqual(back.player.name, "Alice")

    async def test_names_as_typed_ratings_and_history_survive_a_restart(self):
        racers = [await self.guest(name) for name in NAMES]
        await self.start(rules(), racers)
        self.assertEqual(names(racers[0].room.members), NAMES)
        for racer in racers:
            await racer.fill()
        standings = (await racers[0].result()).standings
        self.assertEqual(names(standings), NAMES)
        earned = [standing.rating_after for standing in standings]
        self.assertGreater(earned[0], 1500)
        self.assertLess(earned[2], 1500)

        before = [await records(racer) for racer in racers]
        for name, (ratings, times, history) in zip(NAMES, before):
            self.assertEqual([row.player.rating for row in ratings.rows], earned)
            self.assertEqual([row.best_ms for row in times.rows],
                             [standing.finish_ms for standing in standings])
            self.assertEqual([race.id for race in history.races], [racers[0].race])
            for rows in ratings.rows, times.rows, history.races[0].standings:
                self.assertEqual(names(rows), NAMES)
            self.assertEqual(names([ratings.own, times.own]), [name, name])

        self.server.restart()
        self.assertEqual([(await racer.reconnect()).player.rating for racer in racers], earned)
        self.assertEqual([await records(racer) for racer in racers], before)


if __name__ == "__main__":
    unittest.main()
