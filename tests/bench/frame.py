"""Key to painted frame on a 16×16 board full of notes, beside a plain QPainter board."""

import os
import subprocess
import sys
from pathlib import Path


def main() -> int:
    xvfb = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24"]
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True) as display:
        try:
            assert display.stdout is not None
            environment = os.environ | {
                "DISPLAY": ":" + display.stdout.readline().strip(),
                "QT_QPA_PLATFORM": "xcb",
                "QT_XCB_GL_INTEGRATION": "none",
                "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            }
            program = Path(os.environ["NINEFOLD_BIN"]) / "frame-time"
            return subprocess.call([program], env=environment)
        finally:
            display.terminate()


if __name__ == "__main__":
    sys.exit(main())
