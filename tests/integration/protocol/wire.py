"""The messages of proto/*.proto, compiled as docs/protocol.md says, under one name: `wire`."""

import importlib
import subprocess
import sys
import tempfile
import types
from pathlib import Path


def _compile():
    root = Path(__file__).resolve().parents[3]
    sources = sorted(path.relative_to(root) for path in root.glob("proto/*.proto"))
    names = {}
    with tempfile.TemporaryDirectory(prefix="ninefold-proto-") as out:
        subprocess.run(["protoc", "-I.", f"--python_out={out}", *sources], cwd=root, check=True)
        sys.path.insert(0, out)
        for source in sources:
            names |= vars(importlib.import_module(f"proto.{source.stem}_pb2"))
        sys.path.remove(out)
    return types.SimpleNamespace(**names)


wire = _compile()
