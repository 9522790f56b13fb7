"""Validly signed records that no honest table would make."""

import random
import unittest
from dataclasses import astuple, fields, is_dataclass, replace
from unittest import mock

from .. import shapes as s
from ..audit import audit
from ..chain import format_of, read_record
from ..encoding import try_decode
from ..sodium import IDENTITY, times
from . import RECORDS
from .forge import Forge, file_of
from .scenes import SCENES

VERDICTS = ("fair", "cheated", "incomplete", "damaged")


def judged(forge):
    found = audit(forge.file())
    return found.verdict, list(map(astuple, found.faults))


def ended_game():
    return Forge([0, 1]).begin().step(lambda _: s.ChooseItem(1), ()).ballot(s.Stop(None))


def mutated(value, rng):
    """The value with one part changed, such that it can still be written."""
    if is_dataclass(value) and fields(value):
        name = rng.choice(fields(value)).name
        part = getattr(value, name)
        inner = try_decode(s.ITEMS, part) if name == "body" else None
        changed = s.ITEMS.write(mutated(inner, rng)) if inner else mutated(part, rng)
        return replace(value, **{name: changed})
    if isinstance(value, tuple) and value:
        i = rng.randrange(len(value))
        middle = rng.choice([(), (value[i],) * 2, *[(mutated(value[i], rng),)] * 4])
        return value[:i] + middle + value[i + 1 :]
    if isinstance(value, bytes):
        return rng.choice([IDENTITY, times(2)]) if len(value) == 32 else rng.randbytes(len(value))
    return rng.choice([0, 1, 2, 3, 7, 250]) if isinstance(value, int) else value


class Forged(unittest.TestCase):
    def test_each_scene_gets_its_verdict(self):
        for make, verdict, faults in SCENES:
            with self.subTest(make.__name__):
                self.assertEqual(judged(make(Forge)), (verdict, faults))

    def test_fair_needs_every_seat_opened_and_no_accusation(self):
        self.assertEqual(judged(ended_game().reveal(0, 1)), ("fair", []))
        self.assertEqual(judged(ended_game().reveal(0)), ("incomplete", []))
        self.assertEqual(judged(ended_game().reveal(0, 1).accuse(0, b"")), ("incomplete", []))

    def test_asks_that_no_game_makes_are_damage(self):
        up = (s.Up(1),)
        for asks in [
            (s.Key(),),
            (s.Choose(2, 2),),
            (s.Roll((0,)),),
            (s.Look(0, (0,)),),
            (s.TurnUp((9,)),),
            (s.Show(0, (5,), (), ()),),
            (s.Shuffle(0, 1, up),),
            (s.Shuffle(1, 0, up),),
            (s.Shuffle(0, 0, (s.Down(0),)),),
            (s.Shuffle(0, 0, up), s.Choose(0, 2)),
        ]:
            with self.subTest(asks):
                self.assertEqual(judged(Forge([0, 1], opening=asks).begin()), ("damaged", []))

    def test_items_of_the_wrong_size_are_lies(self):
        for ask, item, kind in [
            (s.Claim((0,)), s.ClaimItem(bytes(1025)), "malformed"),
            (s.Claim((0,)), s.ChooseItem(0), "malformed"),
            (s.Seal((0,), 1), s.SealItem((), bytes(33)), "malformed"),
            (s.Seal((0,), 1), s.SealItem((bytes(32),), bytes(34)), "malformed"),
            (s.Seal((0,), 1), s.SealItem((bytes(32),), bytes(33)), "not-derived"),
            (s.Open((0,), 0, 1), s.OpenItem((s.Opening(bytes(16), bytes(32)),)), "changed-move"),
            (s.Look(1, ()), s.LookItem(bytes(16)), "malformed"),
            (s.Look(1, ()), s.LookItem(bytes(17)), "false-share"),
            (s.Show(0, (1,), (), ()), s.ShowItem(bytes(32), ()), "malformed"),
            (s.Show(0, (), (), ()), s.ShowItem(bytes(32), ()), "not-derived"),
        ]:
            with self.subTest(item):
                forge = Forge([0, 1], opening=(ask,)).begin().step(lambda _: item, ())
                forge.ballot(s.Stop(None)).reveal(0, 1)
                self.assertEqual(judged(forge), ("cheated", [(0, 1, kind)]))

    def test_every_part_of_a_shuffle_is_checked(self):
        record = read_record((RECORDS / "pocket-cheat-own-shuffle.waxseal").read_bytes())
        link = record.links[1]
        shuffle, *others = try_decode(s.ITEMS, link.entries[0].body)
        for name in (field.name for field in fields(shuffle)):
            part = getattr(shuffle, name)
            other = part[::-1] if isinstance(part, tuple) else times(2) if name[0] == "t" else 2
            body = s.ITEMS.write((replace(shuffle, **{name: other}), *others))
            entries = (replace(link.entries[0], body=body), *link.entries[1:])
            links = (record.links[0], replace(link, entries=entries))
            with self.subTest(name), all_signatures_hold():
                found = audit(file_of(replace(record, links=links, reveals=())))
                self.assertEqual(list(map(astuple, found.faults)), [(0, 1, "false-shuffle")])

    def test_signed_nonsense_always_gets_a_verdict(self):
        rng, seen = random.Random(1), set()
        for path in sorted(RECORDS.glob("*pocket-*.waxseal")):
            record, version = read_record(path.read_bytes()), format_of(path.read_bytes())
            for _ in range(12):
                with all_signatures_hold():
                    seen.add(audit(file_of(nonsense(record, rng), version)).verdict)
        self.assertLessEqual({"cheated", "incomplete", "damaged"}, seen)
        self.assertLessEqual(seen, set(VERDICTS))


def all_signatures_hold():
    return mock.patch("verifier.sodium.signature_holds", return_value=True)


def nonsense(record, rng):
    """The record with its evidence changed, or cut short after a changed link."""
    record = replace(record, reveals=(), shares=())
    if record.accusations and (not record.links or rng.random() < 0.5):
        accusation = record.accusations[0]
        body = s.EVIDENCE.write(mutated(try_decode(s.EVIDENCE, accusation.body), rng))
        return replace(record, accusations=(replace(accusation, body=body),))
    i = rng.randrange(len(record.links))
    links = (*record.links[:i], mutated(record.links[i], rng), *record.links[i + 1 : i + 2])
    return replace(record, links=links, accusations=())
