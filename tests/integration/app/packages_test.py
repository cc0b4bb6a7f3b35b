"""deploy/packages/install, with an apt-get and a sudo that only say how they were called."""

import os
import platform
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SYSTEM = platform.freedesktop_os_release()


@unittest.skipUnless((SYSTEM["ID"], SYSTEM.get("VERSION_ID")) == ("debian", "12"), "not Debian 12")
class Packages(unittest.TestCase):
    def install(self, *lists):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        script = shutil.copy2(Path(__file__).parents[3] / "deploy/packages/install", folder)
        for name, text in {
            "present.txt": "# A comment.\nbash\n\ndpkg\n",
            "absent.txt": "bash\nninefold-absent  # Why it is needed.\n",
            "apt-get": '#!/bin/sh\necho "$DEBIAN_FRONTEND $*"',
            "sudo": '#!/bin/sh\nexec "$@"',
        }.items():
            (folder / name).write_text(text)
            (folder / name).chmod(0o755)
        result = subprocess.run([script, *lists], env={"PATH": f"{folder}:{os.environ['PATH']}"},
                                capture_output=True, text=True, check=True)
        self.assertEqual(result.stdout, "")
        return result.stderr.splitlines()

    def test_with_nothing_missing_it_is_silent(self):
        self.assertEqual(self.install("present"), [])

    def test_it_names_what_is_missing_updates_and_installs_only_that(self):
        notice, update, install = self.install("present", "absent")
        how = "" if os.geteuid() == 0 else ", through sudo"
        self.assertEqual(notice, f"Installing{how}: ninefold-absent")
        self.assertRegex(update, r"^noninteractive .* update$")
        self.assertRegex(install, r"^noninteractive .* install --yes \S+ ninefold-absent$")


if __name__ == "__main__":
    unittest.main()
