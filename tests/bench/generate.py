"""CPU time to generate a puzzle of each kind, beside Simon Tatham's Solo, and to grade one.

The two programs take turns, so that a busy machine slows both alike. Each time is the child's user
and system time, start-up included, divided by the puzzles that it made.
"""

import argparse
import os
import resource
import subprocess
from dataclasses import dataclass

PUZZLE = os.path.join(os.environ.get("NINEFOLD_BIN", "build/bin"), "ninefold-puzzle")
SOLO = "/usr/games/sgt-solo"

SOLO_LEVELS = {"easy": "dt", "medium": "db", "hard": "di", "expert": "da", "master": "de"}
# Solo makes no Killer above 9×9.
SOLO_SHAPES = {
    4: {"classic": "2x2", "x": "2x2x", "jigsaw": "4j", "killer": "2x2k"},
    6: {"classic": "2x3", "x": "2x3x", "jigsaw": "6j", "killer": "2x3k"},
    9: {"classic": "3x3", "x": "3x3x", "jigsaw": "9j", "killer": "3x3k"},
    16: {"classic": "4x4", "x": "4x4x", "jigsaw": "16j", "killer": None},
}
TURNS = 3


@dataclass
class Tally:
    seconds: float = 0
    puzzles: int = 0
    timed_out: bool = False

    def run(self, command: list[str], count: int, timeout: float, given: str = "") -> str:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        output = ""
        try:
            output = subprocess.run(command, input=given, capture_output=True, text=True,
                                    check=True, timeout=timeout).stdout
        except subprocess.TimeoutExpired:
            self.timed_out = True
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        self.seconds += after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        self.puzzles += count
        return output

    def next_count(self, seconds: float) -> int:
        """How many puzzles to ask for, so that a turn takes about that long."""
        if self.puzzles == 0:
            return 1
        return max(1, min(30 * self.puzzles, int(seconds * self.puzzles / self.seconds)))

    def ms(self) -> float:
        return 1000 * self.seconds / self.puzzles

    def __str__(self) -> str:
        if self.puzzles == 0:
            return "-"
        digits = 2 if self.ms() < 10 else 0
        return f"{'>' if self.timed_out else ''}{self.ms():.{digits}f}"


def generate_command(size: int, variant: str, level: str, count: int, seed: int) -> list[str]:
    return [PUZZLE, "generate", "--size", str(size), "--variant", variant, "--level", level,
            "--count", str(count), "--seed", str(seed), "--threads", "1"]


def is_refused(size: int, variant: str, level: str) -> bool:
    done = subprocess.run(generate_command(size, variant, level, 1, 0), capture_output=True,
                          text=True)
    return "do not reach" in done.stderr


def measure(size: int, variant: str, level: str, seconds: float) -> tuple[Tally, Tally, Tally]:
    """Our generating, Solo's, and our grading of the puzzles that we made."""
    ours, solo, grading = Tally(), Tally(), Tally()
    shape = SOLO_SHAPES[size][variant] if os.path.exists(SOLO) else None
    puzzles = ""
    for turn in range(TURNS + 2):
        count = ours.next_count(seconds / TURNS)
        puzzles += ours.run(generate_command(size, variant, level, count, turn), count, 600)
        if shape and solo.seconds < 3 * seconds and not solo.timed_out:
            count = solo.next_count(seconds / TURNS)
            game = f"{shape}a{SOLO_LEVELS[level]}#{turn}"
            solo.run([SOLO, "--generate", str(count), game], count, 10 * seconds)
    grading.run([PUZZLE, "grade"], ours.puzzles, 600, puzzles)
    return ours, solo, grading


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, choices=SOLO_SHAPES, action="append")
    parser.add_argument("--seconds", type=float, default=0.4,
                        help="CPU time for each program on each kind (default 0.4)")
    arguments = parser.parse_args()

    print("CPU ms a puzzle: generating / Solo generating / grading; ! where Solo is faster\n")
    print("| Kind | " + " | ".join(SOLO_LEVELS) + " |")
    print("|---" * (len(SOLO_LEVELS) + 1) + "|")
    for size in arguments.size or SOLO_SHAPES:
        for variant in SOLO_SHAPES[size]:
            cells = []
            for level in SOLO_LEVELS:
                if is_refused(size, variant, level):
                    cells.append("")
                    continue
                ours, solo, grading = measure(size, variant, level, arguments.seconds)
                slower = solo.puzzles > 0 and not solo.timed_out and solo.ms() < ours.ms()
                cells.append(f"{ours} / {solo} / {grading}{' !' if slower else ''}")
            print(f"| {size}×{size} {variant} | " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main()
