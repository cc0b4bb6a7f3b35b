"""Grading: its speed, its agreement with published ratings, and the soundness of its steps."""

import os
import subprocess
import sys
from pathlib import Path

survey = Path(os.environ["NINEFOLD_BIN"]) / "grade-survey"
data = Path(os.environ.get("NINEFOLD_TEST_DATA", "")) / "data"
if (data / "rated.tsv").is_file():
    sys.exit(subprocess.call([survey, data]))
print(f"No published sets in {data}: measuring speed only.", flush=True)
sys.exit(subprocess.call([survey]))
