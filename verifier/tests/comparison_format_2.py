"""The two verifiers, on forged records of format 2, and on all the fields that both give."""

import unittest
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial

from ..audit import audit
from ..chain import read_record
from . import RECORDS, case, outcome
from .comparison import Waxseal
from .forge_format_2 import Format2Forge
from .scenes_format_2 import SCENES, Make
from .test_stored import assert_agrees

# The seats at which each cheat against the protocol has its chance.
SEATS_FOR = {"flood-votes": 3, "last-ballot": 3, "hide-at-end": 2, "erase-ending": 2}


def compare(test: unittest.TestCase, waxseal: Waxseal, data: bytes) -> None:
    ours, theirs = asdict(audit(data)), waxseal.verify(data)
    assert_agrees(test, outcome(data), theirs)
    if theirs["verdict"] != "damaged":
        for name in ("format", "long_phrase", "unopened"):
            test.assertEqual(ours[name], theirs[name], name)
        test.assertLessEqual(set(theirs["winners"]), set(ours["may_win"]))


def fresh(test: unittest.TestCase, waxseal: Waxseal, *demo: str) -> None:
    data = waxseal.demo(*demo)
    test.assertEqual(audit(data).format, 2)
    compare(test, waxseal, data)


def forged(test: unittest.TestCase, waxseal: Waxseal, game: str, make: Make) -> None:
    record = read_record(waxseal.demo(game))
    receipts = record.links[2]
    new = partial(Format2Forge, terms=record.terms, state=receipts.state, opening=receipts.next)
    compare(test, waxseal, make(new).file())


def cases(binary: str) -> Iterator[unittest.TestCase]:
    waxseal = Waxseal(binary)
    game = waxseal.games()[0]["id"]
    yield case(f"{game}, format 2", fresh, waxseal, game)
    yield case(f"{game}, format 1", compare, waxseal, (RECORDS / f"{game}.waxseal").read_bytes())
    for cheat, seats in SEATS_FOR.items():
        yield case(
            f"{game}, {cheat}", fresh, waxseal, game, "--cheat", cheat, "--seats", str(seats)
        )
    for scene in SCENES:
        yield case(f"{scene.make.__name__}, format 2", forged, waxseal, game, scene.make)
