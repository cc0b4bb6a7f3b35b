"""Time of every hint through puzzles up to expert, beside grading each whole puzzle."""

import os
import subprocess
import sys
from pathlib import Path

if __name__ == "__main__":
    sys.exit(subprocess.call([Path(os.environ["NINEFOLD_BIN"]) / "hint-time"]))
