"""The check of include directions, on small trees that keep and break the rules."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).parents[3] / ".ci/includes.py"


def check(file, header):
    tree = {"server/service/ports/store.hpp": '"server/rules/player.hpp"',
            "server/rules/player.hpp": '"engine/kind.hpp"',
            "engine/kind.hpp": "<cstdint>",
            file: header}
    with tempfile.TemporaryDirectory() as root:
        for name, included in tree.items():
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_text(f"#include {included}\n")
        return subprocess.run([sys.executable, "-B", CHECK, root], capture_output=True, text=True)


class Includes(unittest.TestCase):
    def test_those_that_point_the_right_way_pass(self):
        for file, header in [
            ("server/store/a.cpp", '"server/service/ports/store.hpp"'),
            ("server/store/a.cpp", '"engine/kind.hpp"'),
            ("server/net/a.cpp", '"proto/invite.hpp"'),
            ("client/desktop/pages/a.cpp", "<QWidget>"),
            ("tests/a.cpp", "<pqxx/pqxx>"),
        ]:
            with self.subTest(file=file, header=header):
                self.assertEqual(check(file, header).returncode, 0)

    def test_each_other_fails_by_file_and_line(self):
        for file, header in [
            ("engine/a.cpp", '"engine/formats/line.hpp"'),
            ("engine/a.cpp", '"engine/../server/rules/player.hpp"'),
            ("engine/a.cpp", "<unistd.h>"),
            ("server/rules/a.cpp", '"proto/race.pb.h"'),
            ("server/service/a.cpp", "<pqxx/pqxx>"),
            ("server/service/a.cpp", "<boost/asio.hpp>"),
            ("server/service/ports/a.hpp", '"server/service/service.hpp"'),
            ("server/store/a.cpp", '"server/rules/room.hpp"'),
            ("server/net/a.cpp", '"proto/framing.hpp"'),
            ("server/app/a.cpp", "<QString>"),
            ("client/core/a.cpp", "<sys/socket.h>"),
            ("client/desktop/a.cpp", '"server/service/service.hpp"'),
            ("client/desktop/a.cpp", "<unheard/of.h>"),
        ]:
            with self.subTest(file=file, header=header):
                result = check(file, header)
                self.assertEqual(result.returncode, 1)
                self.assertIn(f"{file}:1: ", result.stdout)

    def test_a_file_outside_every_module_fails(self):
        self.assertIn("is in no module", check("server/extra/a.cpp", "<string>").stdout)


if __name__ == "__main__":
    unittest.main()
