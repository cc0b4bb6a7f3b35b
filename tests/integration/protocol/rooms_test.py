"""Room bots, pauses, takeovers and quick match, as the documents tell them."""

import unittest

from tests.integration.protocol.protocol_case import ProtocolCase, rules
from tests.integration.protocol.wire import wire


class Rooms(ProtocolCase):
    async def test_a_room_bot_is_played_by_its_owner_agrees_to_a_pause_and_leaves_with_them(self):
        owner, stranger = await self.guests(2)
        await self.meet(rules(), [owner])
        await owner.ask(add_bot=wire.AddBot())
        member = owner.room.members[-1]
        self.assertEqual(member.bot_owner, owner.player.id)
        bot = self.client()
        await bot.greet()
        with self.assert_refused("NOT_IN_ROOM"):
            await bot.ask(resume=wire.Resume(token=stranger.token, room_bot=member.player.id))
        await bot.ask(resume=wire.Resume(token=owner.token, room_bot=member.player.id))
        await self.count_down([owner])
        await bot.sit_down()

        await owner.ask(set_pause=wire.SetPause(wanted=True))
        self.assertTrue(owner.room.race.paused)
        self.assert_says((await bot.fill(1))[0].refusal, "PAUSED")
        self.assertEqual(await bot.clock(), owner.room.race.clock_ms)
        await owner.ask(set_pause=wire.SetPause(wanted=False))
        self.assertEqual((await bot.fill(1))[0].outcome, wire.Verdict.RIGHT)

        await owner.ask(leave_room=wire.LeaveRoom())
        self.assert_says(await bot.closed(), "NOT_IN_ROOM")

    async def test_a_second_sign_in_takes_over_and_the_first_is_told(self):
        first, second = await self.guest(), self.client()
        await self.meet(rules(), [first])
        second.token = first.token
        self.assertEqual((await second.reconnect()).room, first.room)
        self.assert_says(await first.closed(), "REPLACED")

    async def test_quick_match_starts_by_itself_and_history_comes_in_pages(self):
        racers = await self.guests(2)
        races = []
        for _ in range(3):
            for racer in racers:
                await racer.ask(find_match=wire.FindMatch(level=wire.LEVEL_EASY))
            for racer in racers:
                await racer.phase(wire.RoomState.COUNTDOWN)
                self.assertTrue(racer.room.race.rules.disguise)
            races.insert(0, racers[0].room.race.id)
            for racer in racers:
                await racer.ask(give_up=wire.GiveUp())
            for racer in racers:
                await racer.result()

        page = await racers[0].ask(get_history=wire.GetHistory(limit=2))
        last = await racers[0].ask(get_history=wire.GetHistory(limit=2, before=page.next))
        self.assertEqual([race.id for race in page.races], races[:2])
        self.assertEqual(([race.id for race in last.races], last.next), (races[2:], 0))


if __name__ == "__main__":
    unittest.main()
