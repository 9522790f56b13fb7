"""The tests. `python3 -m verifier.tests [WAXSEAL]` runs them."""

import unittest
from dataclasses import asdict
from pathlib import Path

from ..audit import audit

ROOT = Path(__file__).resolve().parents[2]
RECORDS = ROOT / "protocol" / "records"
SPECIFICATION = (ROOT / "docs" / "record.md").read_text(encoding="utf-8")
FIELDS = ("verdict", "table", "head", "steps", "faults")


def outcome(data):
    """What the two verifiers must agree on."""
    found = asdict(audit(data))
    return {name: found[name] for name in FIELDS}


def stored(name):
    return (RECORDS / f"{name}.waxseal").read_bytes()


def case(title, check, *arguments):
    """A test of its own that calls `check(test, *arguments)`."""
    test = unittest.FunctionTestCase(lambda: check(test, *arguments), description=title)
    test.maxDiff = None
    return test
