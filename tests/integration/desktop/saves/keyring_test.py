"""Where the real program keeps its token: in a keyring of the test's own, or in a private file."""

import asyncio
import base64
import stat
import unittest

from tests.integration.desktop.computer import Computer, eventually
from tests.integration.protocol.protocol_case import ProtocolCase

BUS = """<busconfig>
  <listen>unix:path={home}/bus</listen>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>"""


class Tokens(ProtocolCase):
    def setUp(self):
        self.computer = self.enterContext(Computer())

    def start_keyring(self):
        computer = self.computer
        (computer.home / "bus.conf").write_text(BUS.format(home=computer.home))
        bus = computer.start("dbus-daemon", "--config-file=bus.conf", "--print-address")
        computer.variables["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        keyring = computer.start(
            "gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets")
        keyring.stdin.write("a password")
        keyring.stdin.close()
        eventually(lambda: "true" in computer.run(
            "dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/",
            "org.freedesktop.DBus.NameHasOwner", "string:org.freedesktop.secrets"))

    def sign_in_and_quit(self, name, field):
        window = self.computer.open(str(self.server.invite), "--name", name)
        eventually(lambda: self.computer.known_server().get(field))
        self.computer.press("ctrl+q")
        self.assertEqual(window.wait(), 0)
        return self.computer.known_server()

    async def assert_the_next_start_signs_in_with(self, token):
        client = self.client()
        client.token = token
        await client.reconnect()
        opening = asyncio.to_thread(self.computer.open)
        goodbye, _ = await asyncio.gather(client.closed(), opening)
        self.assert_says(goodbye, "REPLACED")

    async def test_with_a_keyring_the_token_is_there_and_not_in_the_file(self):
        self.start_keyring()
        known = self.sign_in_and_quit("Keyed", "keyring_entry")
        self.assertEqual(known["token"], "")
        secret = self.computer.run("secret-tool", "lookup", "user", known["keyring_entry"])
        await self.assert_the_next_start_signs_in_with(base64.b64decode(secret))

    async def test_with_none_it_is_in_a_file_that_only_the_user_can_read(self):
        known = self.sign_in_and_quit("Filed", "token")
        self.assertEqual(stat.S_IMODE(self.computer.servers_file.stat().st_mode), 0o600)
        await self.assert_the_next_start_signs_in_with(bytes.fromhex(known["token"]))


if __name__ == "__main__":
    unittest.main()
