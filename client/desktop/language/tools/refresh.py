#!/usr/bin/python3 -B
"""Brings the .ts files up to date with the source, and lists what is left to translate.

Exits with 1 while anything is.
"""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

import catalogue
import extraction
from catalogue import Messages

ROOT = Path(__file__).resolve().parents[4]


def merged(wanted: Messages, known: Messages) -> Messages:
    """The source's messages, with the translations that there are."""
    return {key: replace(message, forms=known[key].forms, finished=known[key].finished)
            if key in known else message for key, message in wanted.items()}


def wanted_in(path: Path, messages: Messages) -> Messages:
    """English needs only the forms of the desktop's plurals, such as "%n mistake(s)"."""
    if path.stem != "ninefold_en":
        return messages
    return {key: message for key, message in messages.items()
            if message.plural and key.context == catalogue.DESKTOP}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change no file")
    parser.add_argument("--root", type=Path, default=ROOT, help="the checkout to work on")
    arguments = parser.parse_args()

    in_source = extraction.all_messages(arguments.root)
    complete = True
    for path in sorted((arguments.root / extraction.CATALOGUES).glob("*.ts")):
        messages = merged(wanted_in(path, in_source), catalogue.read(path))
        if not arguments.check:
            catalogue.write(path, messages)
        faults = {key: fault for key, message in messages.items()
                  if (fault := catalogue.fault(key, message))}
        for key, fault in faults.items():
            print(f"{path.name}: {key.source!r} of {Path(messages[key].file).name} {fault}")
        print(f"{path.name}: {len(messages) - len(faults)} of {len(messages)} are translated")
        complete = complete and not faults
    return 0 if complete else 1


if __name__ == "__main__":
    sys.exit(main())
