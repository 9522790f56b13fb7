"""Files that were changed after the game."""

import random
import unittest
from dataclasses import replace

from .. import shapes as s
from ..audit import audit
from ..chain import LARGEST_FILE, MAGIC, read_record
from ..encoding import MOST_ENTRIES, u32
from ..sodium import IDENTITY
from . import stored
from .forge import file_of, with_checksum

FAIR = stored("pocket-eventful")
RECORD = read_record(FAIR)


def flipped(data, offset, bit=0):
    return data[:offset] + bytes([data[offset] ^ 1 << bit]) + data[offset + 1 :]


def verdict_with(**changes):
    return audit(file_of(replace(RECORD, **changes))).verdict


class Altered(unittest.TestCase):
    def test_a_record_is_written_as_it_was_read(self):
        self.assertEqual(file_of(RECORD), FAIR)

    def test_any_changed_byte_is_damage(self):
        for offset in range(0, len(FAIR), 7):
            self.assertEqual(audit(flipped(FAIR, offset)).verdict, "damaged", offset)

    def test_a_mended_checksum_does_not_hide_it(self):
        rng = random.Random(1)
        for offset in [*range(10, 200), *rng.sample(range(200, len(FAIR) - 32), 200)]:
            found = audit(with_checksum(flipped(FAIR[:-32], offset, rng.randrange(8))))
            self.assertEqual(found.verdict, "damaged", offset)

    def test_a_cut_or_longer_file_is_damage(self):
        for data in [*(FAIR[:size] for size in range(0, len(FAIR) - 32, 101)), FAIR[:-32] + b"\0"]:
            self.assertEqual(audit(data).verdict, "damaged")
            self.assertEqual(audit(with_checksum(data)).verdict, "damaged")

    def test_leaving_things_out_blames_nobody(self):
        self.assertEqual(verdict_with(reveals=RECORD.reveals[1:]), "incomplete")
        self.assertEqual(verdict_with(links=RECORD.links[:-1], reveals=(), shares=()), "incomplete")
        self.assertEqual(verdict_with(links=RECORD.links[:-1]), "damaged")
        self.assertEqual(verdict_with(links=RECORD.links[1:]), "damaged")
        self.assertEqual(verdict_with(reveals=RECORD.reveals[::-1]), "damaged")

    def test_terms_keep_their_rules(self):
        terms = RECORD.terms
        (member, *members), (player, *players) = terms.machines, terms.seats

        def verdict(**changes):
            return verdict_with(terms=replace(terms, **changes), links=(), reveals=(), shares=())

        self.assertEqual(verdict(title="é" * 48), "incomplete")
        for changes in [
            *({"title": title} for title in ("", "\u3000", "é" * 49, "a\x1b", "a\u202e")),
            {"options": (s.Setting("a", ""),) * 2},
            {"seats": (*terms.seats, *[player] * 7)},
            {"seats": (replace(player, machine=9), *players)},
            {"seats": (replace(player, name="a" * 25), *players)},
            {"seats": (), "machines": ()},
            {"machines": (members[0], *members)},
            {"machines": (replace(member, key=bytes(32)), *members)},
            {"machines": (replace(member, keeping_key=IDENTITY), *members)},
        ]:
            with self.subTest(changes):
                self.assertEqual(verdict(**changes), "damaged")

    def test_a_later_format_is_not_damage(self):
        self.assertIsNone(audit(with_checksum(MAGIC + b"\3\0anything")).verdict)
        self.assertEqual(audit(with_checksum(MAGIC + b"\0\0" + FAIR[10:-32])).verdict, "damaged")

    def test_sizes_are_bounded(self):
        start = MAGIC + b"\1\0" + RECORD.terms.write()
        self.assertEqual(audit(with_checksum(start + u32(2**32 - 1))).verdict, "damaged")
        too_many = start + u32(MOST_ENTRIES + 1) + bytes(MOST_ENTRIES + 1)
        self.assertIsNone(audit(with_checksum(too_many)).verdict)
        self.assertIn("64 MiB", audit(bytes(LARGEST_FILE + 1)).reason)
