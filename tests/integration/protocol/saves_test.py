"""Saved games that follow an account."""

import random
import unittest

from tests.integration.protocol.protocol_case import ProtocolCase
from tests.integration.protocol.wire import wire

CHUNK = 32 * 1024
MEBIBYTE = 1024 * 1024
GAME = "a" * 32


def chunk_of(client, content, offset=0, **changes):
    return wire.PutSave(**{"id": GAME, "owner": client.player.id, "stamp": 7, "size": len(content),
                           "offset": offset, "chunk": content[offset:offset + CHUNK], **changes})


async def put(client, content, **changes):
    for offset in range(0, len(content), CHUNK):
        stored = await client.ask(put_save=chunk_of(client, content, offset, **changes))
    return stored.revision


async def listing(client):
    saves = (await client.ask(list_saves=wire.ListSaves())).saves
    return [(save.id, save.revision, save.size) for save in saves]


class Saves(ProtocolCase):
    async def member(self, name):
        client = self.client()
        await client.greet()
        await client.ask(register_account=wire.Register(
            join_key=self.server.invite.key, name=name, password="correct horse"))
        return client

    async def test_a_save_travels_in_chunks_and_only_its_owner_sees_it(self):
        ann, bob = await self.member("Ann"), await self.member("Bob")
        content = random.Random(1).randbytes(2 * CHUNK + 1)
        self.assertEqual(await put(ann, content), 1)
        chunks = [await ann.ask(get_save=wire.GetSave(id=GAME, revision=1, offset=offset))
                  for offset in range(0, len(content), CHUNK)]
        self.assertEqual(b"".join(reply.chunk for reply in chunks), content)
        self.assertEqual(await listing(bob), [])
        with self.assert_refused("SAVE_CHANGED"):
            await bob.ask(get_save=wire.GetSave(id=GAME, revision=1))
        with self.assert_refused("INVALID"):
            await bob.ask(delete_save=wire.DeleteSave(id=GAME, replaces=1, owner=ann.player.id))
        with self.assert_refused("SAVE_CHANGED"):
            await put(ann, b"stale")
        self.assertEqual(await listing(ann), [(GAME, 1, len(content))])

    async def test_a_guest_must_register_first(self):
        with self.assert_refused("REGISTER_FIRST"):
            await listing(await self.guest())

    async def test_a_bad_chunk_stores_nothing(self):
        client = await self.member("Clumsy")
        for changes in ({"id": "not an id"}, {"stamp": 0}, {"chunk": b""}, {"size": 1},
                        {"size": MEBIBYTE + 1}, {"offset": 1}):
            with self.subTest(changes), self.assert_refused("INVALID"):
                await client.ask(put_save=chunk_of(client, b"game", **changes))
        self.assertEqual(await listing(client), [])

    async def test_the_quota_is_stated_and_a_deletion_makes_room(self):
        client = await self.member("Hoarder")
        quota = (await client.ask(list_saves=wire.ListSaves())).quota
        self.assertEqual((quota.games, quota.bytes), (200, 8 * MEBIBYTE))
        for game in "01234567":
            await put(client, bytes(MEBIBYTE), id=game * 32)
        with self.assert_refused("QUOTA_FULL"):
            await put(client, b"one more")
        await client.ask(
            delete_save=wire.DeleteSave(id="0" * 32, replaces=1, owner=client.player.id))
        self.assertEqual(await put(client, b"one more"), 1)


if __name__ == "__main__":
    unittest.main()
