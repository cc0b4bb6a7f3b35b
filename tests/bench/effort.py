"""Fits the effort model to people's solving times, and cross-validates it."""

import os
import subprocess
import sys
from pathlib import Path

times = Path(os.environ.get("NINEFOLD_TEST_DATA", "")) / "data" / "human-times.tsv"
if not times.is_file():
    print(f"Skipped: there is no {times}.")
    sys.exit(0)
sys.exit(subprocess.call([Path(os.environ["NINEFOLD_BIN"]) / "effort-fit", times]))
