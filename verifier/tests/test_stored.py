"""Every stored record, against `verdicts.json`."""

import json
import unittest

from . import FIELDS, RECORDS, case, outcome

# Its illegal move is a number past the options, which takes no rules to see.
PLAINLY_ILLEGAL = ("pocket-illegal-move.waxseal", "format-2-pocket-illegal-move.waxseal")


def assert_agrees(test, found, expected, is_plain=False):
    """`found` is `expected`, but for the faults that it takes a game's rules to find."""
    expected = {name: expected[name] for name in FIELDS}
    expected["faults"] = [
        {name: fault[name] for name in ("seat", "step", "kind")}
        for fault in expected["faults"]
        if is_plain or fault["kind"] not in ("illegal-move", "false-claim")
    ]
    if expected["verdict"] == "cheated" and not expected["faults"]:
        test.assertIn(found["verdict"], ("fair", "incomplete"))
        expected["verdict"] = found["verdict"]
    test.assertEqual(found, expected)


def check(test, name, verdicts):
    found = outcome((RECORDS / name).read_bytes())
    assert_agrees(test, found, verdicts[name], is_plain=name in PLAINLY_ILLEGAL)


def load_tests(_loader, _tests, _pattern):
    verdicts = json.loads((RECORDS / "verdicts.json").read_text(encoding="utf-8"))
    names = {path.name for path in RECORDS.glob("*.waxseal")} | set(verdicts)
    return unittest.TestSuite(case(name, check, name, verdicts) for name in sorted(names))
