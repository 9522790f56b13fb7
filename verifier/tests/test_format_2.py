"""What format 2 adds: its vectors, its header, and forged records that trip each check."""

import json
import unittest
from dataclasses import replace
from unittest import mock

from .. import shapes as s
from ..audit import audit
from ..chain import MAGIC, read_record
from ..encoding import SCALAR, decode, u8, u32
from ..keys import KeyChain
from ..phrase import WORDS
from ..primitives import D, H, known_holds, unlock
from ..sodium import times
from . import RECORDS, comparison, stored
from .forge import Forge, file_of, lock, with_checksum
from .forge_format_2 import Format2Forge
from .scenes import FOUR
from .scenes_format_2 import (
    FALSE_LOCK,
    HOST_WITH_A_BOT,
    REKEY,
    SCENES,
    a_share_of_zero_is_left_out,
    after_returns,
    with_101_new_keys,
)
from .test_command import run
from .test_forged import judged
from .test_vectors import X, vector

TABLE = b"\1" * 32
CTX = TABLE + s.Place(5, b"\2" * 32).write() + u8(1) + u32(0)
AFTER_THE_RETURN = REKEY + 3
ROLL = s.Roll((6,))


class Vectors(unittest.TestCase):
    def test_a_new_key(self) -> None:
        item = decode(s.RekeyItem, vector("the new secret 8"))
        self.assertEqual((item.key.X, item.dice), (times(8), b"\4" * 32))
        self.assertTrue(known_holds(item.key, CTX))
        self.assertEqual(KeyChain(TABLE, 1).unlock_previous(8, item.previous, times(X)), X)
        self.assertIsNone(KeyChain(TABLE, 2).unlock_previous(8, item.previous, times(X)))

    def test_an_encrypted_share(self) -> None:
        parcel = decode(s.Parcel, vector("the share 9"))
        self.assertEqual((parcel.point, parcel.one_time_key), (times(9), times(X)))
        key = D(times(X, vector("P = ")), 32, "parcel", CTX, u32(0))
        self.assertEqual(unlock(key, parcel.share, SCALAR), 9)

    def test_the_words_of_the_phrase(self) -> None:
        self.assertEqual(WORDS, comparison.WORDS)


class Header(unittest.TestCase):
    def test_the_command_gives_the_format_and_the_long_phrase(self) -> None:
        for name, version in [("pocket-eventful", 1), ("format-2-pocket-eventful", 2)]:
            path = RECORDS / f"{name}.waxseal"
            printed = json.loads(run("--json", path).stdout)
            words = [comparison.WORDS[byte] for byte in bytes.fromhex(printed["head"])[:10]]
            self.assertEqual(
                (printed["format"], printed["long_phrase"]), (version, " ".join(words))
            )
            self.assertIn(printed["long_phrase"], run(path).stdout)

    def test_a_record_cannot_change_its_format(self) -> None:
        for name, own, other in [("pocket-eventful", 1, 2), ("format-2-pocket-eventful", 2, 1)]:
            record = read_record(stored(name))
            self.assertEqual(file_of(record, own), stored(name))
            self.assertEqual(audit(file_of(record, other)).verdict, "damaged")

    def test_nonsense_in_format_2_is_damage(self) -> None:
        self.assertEqual(audit(with_checksum(MAGIC + b"\2\0anything")).verdict, "damaged")


class Scenes(unittest.TestCase):
    def test_each_scene_gets_its_verdict(self) -> None:
        for scene in SCENES:
            with self.subTest(scene.make.__name__):
                forge = scene.make(Format2Forge)
                self.assertEqual(judged(forge), (scene.verdict, scene.faults))
                if scene.unopened is not None:
                    self.assertEqual(audit(forge.file()).unopened, scene.unopened)

    def test_format_1_has_no_new_keys(self) -> None:
        forge = Forge(FOUR).begin().take_over(1, heir=2).ballot(s.Return(1), (s.Rekey((1,)),))
        self.assertEqual(judged(forge), ("damaged", []))

    def test_format_1_finds_the_heir_by_seat(self) -> None:
        for heir, verdict in [(0, "incomplete"), (2, "damaged")]:
            forge = Forge(HOST_WITH_A_BOT).begin().take_over(1, heir)
            self.assertEqual(judged(forge), (verdict, []))

    def test_format_1_has_no_limit_on_returns(self) -> None:
        self.assertEqual(judged(after_returns(Forge(FOUR).begin(), 101)), ("incomplete", []))

    def test_format_1_needs_no_share_by_every_keeper(self) -> None:
        self.assertEqual(judged(a_share_of_zero_is_left_out(Forge)), ("incomplete", []))


class Openings(unittest.TestCase):
    def test_the_stored_shares_of_an_old_secret_need_the_last_share(self) -> None:
        record = read_record(stored("format-2-pocket-share-of-the-old-secret"))
        self.assertEqual(audit(file_of(record, 2)).verdict, "fair")
        found = audit(file_of(replace(record, shares=record.shares[:-1]), 2))
        self.assertEqual(found.verdict, "damaged")
        self.assertIn("lacks the share of one of its keepers", found.reason)

    def test_many_secrets_try_each_lock_once(self) -> None:
        forge, secrets = with_101_new_keys(Format2Forge)
        for by in FOUR:
            for x in secrets:
                forge.accuse(by, s.Secret(1, x, None))
        with mock.patch("verifier.keys.unlock", wraps=unlock) as counted:
            found = audit(forge.file())
        self.assertEqual((found.unopened, counted.call_count), ([0, 2, 3], 100))


def returning(*opening: object) -> Format2Forge:
    """Seat 1 returns while the game asks for `opening`."""
    return Format2Forge(FOUR, opening=opening).begin().take_over(1, heir=2).vote_back(1)


def roll(forge: Format2Forge, secrets: list[int]) -> Format2Forge:
    """Plays the first rolls and ends the game. Seat 1 derives its share of roll r from secret r."""

    def move(seat: int) -> s.Message:
        x = secrets if seat == 1 else [forge.secrets[seat]] * len(secrets)
        items = [
            s.RollItem(
                forge.dice_share(seat, x[r], r), forge.dice_commitment(seat, x[r + 1], r + 1)
            )
            for r in range(len(secrets) - 1)
        ]
        return forge.move(seat, *items)

    return forge.link([move(seat) for seat in FOUR], ()).stop_and_reveal()


class AfterAReturn(unittest.TestCase):
    def assert_judged(self, forge: Format2Forge, kind: str | None, seat: int = 1) -> None:
        cheated = ("cheated", [(seat, AFTER_THE_RETURN, kind)])
        self.assertEqual(judged(forge), cheated if kind else ("fair", []))

    def test_only_the_interrupted_rolls_keep_the_old_secret(self) -> None:
        for ages, kind in [
            (("old", "old", "new"), None),
            (("old", "old", "old"), "not-derived"),
            (("old", "new", "new"), "not-derived"),
            (("new", "old", "new"), "false-dice-share"),
        ]:
            with self.subTest(ages):
                forge = returning(ROLL, ROLL).rekey().share_out()
                secrets = {"old": forge.first_secrets[1], "new": forge.secrets[1]}
                self.assert_judged(roll(forge, [secrets[age] for age in ages]), kind)

    def test_a_roll_that_is_interrupted_twice_keeps_the_first_secret(self) -> None:
        forge = returning(ROLL).rekey().share_out().take_over(1, heir=2).bring_back(1)
        self.assert_judged(roll(forge, [forge.first_secrets[1], forge.secrets[1]]), None)

    def test_an_interrupted_roll_keeps_its_commitment(self) -> None:
        forge = returning(ROLL)
        forge.rekey(dice=forge.dice_commitment(1, forge.next_secret(1), 0))
        self.assertEqual(judged(forge), ("cheated", [(1, REKEY, "false-dice-share")]))

    def test_a_false_key_is_found_before_changed_dice(self) -> None:
        forge = returning(ROLL).rekey(lambda _: 0, dice=bytes(32))
        self.assertEqual(judged(forge), ("cheated", [(1, REKEY, "false-key")]))

    def test_a_later_roll_uses_the_new_secret(self) -> None:
        forge = returning(s.Choose(0, 2)).rekey().share_out()
        forge.step(lambda _: s.ChooseItem(0), (ROLL,))
        self.assert_judged(roll(forge, [forge.secrets[1]] * 2), None)

    def test_a_seal_uses_the_new_secret(self) -> None:
        for is_new in (True, False):
            forge = returning(s.Seal((1,), 1)).rekey().share_out()
            x = (forge.secrets if is_new else forge.first_secrets)[1]
            ctx, part = forge.ctx(1), bytes(16)
            commitment = H("seal", ctx, u8(0), part, D(x, 32, "seal salt", ctx, u8(0), part))
            item = s.SealItem((commitment,), lock(D(x, 32, "seal key", ctx), s.PARTS.write([part])))
            forge.link([forge.move(1, item)], ()).stop_and_reveal()
            self.assert_judged(forge, None if is_new else "not-derived")

    def look(self, forge: Format2Forge, old_key_by: int | None) -> Format2Forge:
        """Everybody whispers to seat 1, and the seat `old_key_by` uses that seat's first key."""

        def item(seat: int) -> s.LookItem:
            viewer = (forge.first_secrets if seat == old_key_by else forge.secrets)[1]
            key = D(times(forge.secrets[seat] * viewer), 32, "whisper", forge.ctx(seat), u8(1))
            return s.LookItem(lock(key, s.PRODUCTS.write(())))

        return forge.share_out().step(item, ()).ballot(s.Stop(None))

    def test_a_whisper_uses_the_new_key(self) -> None:
        for liar, kind in [(None, None), (3, "false-share")]:
            forge = self.look(returning(s.Look(1, ())).rekey(), liar)
            self.assert_judged(forge.reveal(*FOUR), kind, seat=3)

    def test_a_secret_that_does_not_lead_back_opens_no_whisper(self) -> None:
        forge = self.look(returning(s.Look(1, ())).rekey(previous=FALSE_LOCK), 3).reveal(1)
        self.assertEqual(judged(forge), ("cheated", [(1, REKEY, "not-derived")]))


class Winners(unittest.TestCase):
    """Each test runs in both formats."""

    def may_win(self, forge: Forge, *revealed: int) -> list[int]:
        forge.step(lambda _: s.ChooseItem(0), ()).ballot(s.Stop(None)).reveal(*revealed)
        return audit(forge.file()).may_win

    def test_a_machine_must_open_all_its_seats(self) -> None:
        for new in (Forge, Format2Forge):
            self.assertEqual(self.may_win(new((0, 1, 0)).begin(), 0, 1, 2), [0, 1, 2])
            self.assertEqual(self.may_win(new((0, 1, 0)).begin(), 0, 1), [1])

    def test_an_heir_needs_every_seat_that_it_ever_held(self) -> None:
        for new in (Forge, Format2Forge):
            self.assertEqual(self.may_win(new(FOUR).begin().take_over(1, heir=2), 0, 2, 3), [0, 3])
            returned = new(FOUR).begin().take_over(1, heir=2).bring_back(1)
            self.assertEqual(self.may_win(returned, 0, 2, 3), [0, 3])

    def test_a_replaced_machine_needs_only_its_own_seats(self) -> None:
        for new in (Forge, Format2Forge):
            forge = new(FOUR).begin().take_over(1, heir=2)
            self.assertEqual(self.may_win(forge, 0, 1, 3), [0, 1, 3])

    def test_nobody_wins_without_an_end_and_a_stop(self) -> None:
        for new in (Forge, Format2Forge):
            early = new(FOUR).begin().ballot(s.Stop(None)).reveal(*FOUR)
            unstopped = new(FOUR).begin().step(lambda _: s.ChooseItem(0), ())
            unstopped.accuse(0, s.Secret(0, unstopped.secrets[0], None))
            self.assertEqual([audit(f.file()).may_win for f in (early, unstopped)], [[], []])

    def test_nobody_wins_beside_a_fault(self) -> None:
        for new in (Forge, Format2Forge):
            forge = new(FOUR)
            forge.accuse(0, s.Failed((forge.move(1, replace(forge.key(1), dice=bytes(32))),)))
            self.assertEqual(self.may_win(forge.begin(), *FOUR), [])
