"""Forged tables of format 2 that need no move of a game, so that both verifiers can judge them.

The listed results are those of a game whose first requests have no roll.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from .. import shapes as s
from ..encoding import u32
from ..sodium import ORDER, times
from . import scenes
from .forge import Forge, prove_product
from .forge_format_2 import Format2Forge, prove_knowledge
from .scenes import FOUR

New = Callable[[Sequence[int]], Format2Forge]
Make = Callable[[New], Format2Forge]

# These are the steps of a table at which one machine is taken over at once and then returns.
SPLIT, TRANSFER, REKEY, NEW_SPLIT = 1, 4, 8, 9
HOST_WITH_A_BOT = (0, 1, 0, 2)
FALSE_LOCK = bytes(48)


@dataclass(frozen=True)
class Scene:
    """A fault is (seat, step, kind). `unopened` is None where it is not the scene's point."""

    make: Make
    verdict: str
    faults: list[tuple[int, int, str]]
    unopened: list[int] | None = None


# Every scene of format 1 has the same result in format 2, but for the one that skips an heir.
SCENES = [
    Scene(make, verdict, faults)
    for make, verdict, faults in scenes.SCENES
    if make.__name__ != "an_heir_is_passed_over_before_it_knows_all"
]


def scene(
    verdict: str, *faults: tuple[int, int, str], unopened: list[int] | None = None
) -> Callable[[Make], Make]:
    def register(make: Make) -> Make:
        SCENES.append(Scene(make, verdict, list(faults), unopened))
        return make

    return register


def away(new: New) -> Format2Forge:
    """Machine 2 has taken over from machine 1."""
    return new(FOUR).begin().take_over(1, heir=2)


def returning(new: New) -> Format2Forge:
    """The table waits for the new key of seat 1."""
    return away(new).vote_back(1)


def split_under(forge: Format2Forge, x: int) -> s.Message:
    """A split of seat 1 whose shares are valid, and are sent under the secret `x`."""
    forge.sender_secret = lambda _: x
    message = forge.move(1, forge.split(1))
    del forge.sender_secret
    return message


# The ring of heirs


@scene("incomplete")
def the_heir_is_the_next_machine_past_a_bot(new: New) -> Format2Forge:
    return new(HOST_WITH_A_BOT).begin().take_over(1, heir=2)


@scene("damaged")
def the_heir_is_not_the_next_seats_machine(new: New) -> Format2Forge:
    return new(HOST_WITH_A_BOT).begin().take_over(1, heir=0)


@scene("incomplete")
def the_ring_closes(new: New) -> Format2Forge:
    return new([2, 0, 1, 0]).begin().take_over(1, heir=2)


@scene("incomplete")
def the_ring_skips_an_absent_machine(new: New) -> Format2Forge:
    return away(new).take_over(0, heir=2)


@scene("incomplete")
def an_inherited_seat_has_no_place_in_the_ring(new: New) -> Format2Forge:
    return away(new).take_over(2, heir=3).bring_back(2).take_over(0, heir=2)


def before_an_unfit_heir(new: New) -> Format2Forge:
    """Machine 2 has held all seats but seat 3, and is next in the ring after machine 1."""
    forge = away(new).take_over(0, heir=2).bring_back(0).bring_back(1)
    forge.take_over(3, heir=0).take_over(0, heir=1)
    return forge.bring_back(0)


@scene("incomplete")
def a_seat_is_inherited_twice(new: New) -> Format2Forge:
    return before_an_unfit_heir(new)


@scene("damaged")
def an_unfit_machine_does_not_inherit(new: New) -> Format2Forge:
    return before_an_unfit_heir(new).take_over(1, heir=2)


@scene("damaged")
def an_unfit_machine_is_not_passed_over(new: New) -> Format2Forge:
    return before_an_unfit_heir(new).take_over(1, heir=0)


# The key under which a share is sent


@scene("cheated", (1, SPLIT, "false-split"))
def a_split_under_a_one_time_key(new: New) -> Format2Forge:
    forge = new(FOUR).keys()
    return forge.accuse(0, s.Failed((split_under(forge, 3),)))


@scene("cheated", (1, SPLIT, "false-split"))
def one_share_under_anothers_key_ends_the_walk(new: New) -> Format2Forge:
    forge = new(FOUR).keys()
    moves = [forge.move(seat, forge.split(seat)) for seat in FOUR]
    *parcels, last = forge.split(1).parcels
    foreign = replace(last, one_time_key=times(forge.secrets[2]))
    moves[1] = forge.move(1, s.SplitItem((*parcels, foreign)))
    return forge.link(moves, (s.Key(),))


@scene("cheated", (0, TRANSFER, "false-split"), (3, TRANSFER, "false-split"))
def a_transfer_under_one_time_keys(new: New) -> Format2Forge:
    forge = new(FOUR).begin()
    forge.sender_secret = lambda _: 3
    return forge.take_over(1, heir=2)


@scene("cheated", (1, NEW_SPLIT, "false-split"))
def a_split_under_the_key_that_the_heir_knows(new: New) -> Format2Forge:
    forge = returning(new).rekey()
    return forge.accuse(0, s.Failed((split_under(forge, forge.first_secrets[1]),)))


@scene("cheated", (1, NEW_SPLIT, "false-split"))
def a_split_of_the_old_secret(new: New) -> Format2Forge:
    forge = returning(new).rekey()
    latest, forge.secrets[1] = forge.secrets[1], forge.first_secrets[1]
    return forge.accuse(0, s.Failed((split_under(forge, latest),)))


@scene("cheated", (1, NEW_SPLIT, "false-split"))
def a_true_complaint_after_a_return(new: New) -> Format2Forge:
    forge = returning(new).rekey()
    return scenes.complaint(forge, scenes.bad_split(forge, scenes.first_changed(share=bytes(48))))


@scene("cheated", (0, NEW_SPLIT, "false-complaint"))
def a_complaint_with_the_old_key_as_its_base(new: New) -> Format2Forge:
    forge = returning(new).rekey()
    shared = prove_product(forge.keeping[0], times(forge.first_secrets[1]), forge.ctx(1) + u32(0))
    return forge.accuse(0, s.Complaint(forge.move(1, forge.split(1)), 0, shared))


# Where new keys stand


@scene("incomplete", unopened=[])
def a_return_gives_each_seat_a_new_key(new: New) -> Format2Forge:
    return new(HOST_WITH_A_BOT).begin().take_over(0, heir=1).bring_back(0).stop_and_reveal()


@scene("damaged")
def a_return_without_new_keys(new: New) -> Format2Forge:
    return away(new).vote_back(1, (s.Split(FOUR),))


@scene("damaged")
def a_return_leaves_a_seat_its_key(new: New) -> Format2Forge:
    return new(HOST_WITH_A_BOT).begin().take_over(0, heir=1).vote_back(0, (s.Rekey((0,)),))


@scene("damaged")
def new_keys_without_a_return(new: New) -> Format2Forge:
    forge = new(FOUR)
    forge.opening = (s.Rekey((1,)),)
    return forge.begin()


@scene("damaged")
def new_keys_without_a_split(new: New) -> Format2Forge:
    forge = returning(new)
    return forge.step(lambda seat: forge.new_key(seat, 8), forge.opening)


@scene("damaged")
def new_keys_change_the_state(new: New) -> Format2Forge:
    forge = returning(new)
    forge.state = b"\1" * 32
    return forge.rekey()


@scene("damaged")
def the_heir_gives_the_new_key(new: New) -> Format2Forge:
    forge = returning(new)
    forge.holders[1] = 2
    return forge.step(lambda seat: forge.new_key(seat, 8), (s.Split(FOUR),))


@scene("damaged")
def a_takeover_interrupts_new_keys(new: New) -> Format2Forge:
    return returning(new).ballot(s.TakeOver(1), (s.Bequest((0, 3), (1,), 2),), but=1)


# False new keys


@scene("cheated", (1, REKEY, "malformed"))
def a_short_lock(new: New) -> Format2Forge:
    return returning(new).rekey(previous=bytes(47))


@scene("cheated", (1, REKEY, "malformed"), unopened=[0, 2, 3])
def an_oversized_body_gives_no_key(new: New) -> Format2Forge:
    forge = returning(new).rekey(previous=bytes(200)).ballot(s.Stop(None))
    forge.secrets = forge.first_secrets
    return forge.reveal(1)


@scene("cheated", (1, REKEY, "false-key"))
def a_new_key_proved_for_another_context(new: New) -> Format2Forge:
    forge = returning(new)
    return forge.rekey(key=prove_knowledge(forge.next_secret(1), forge.ctx(2)))


@scene("cheated", (1, REKEY, "false-key"))
def a_new_key_is_the_identity(new: New) -> Format2Forge:
    return returning(new).rekey(lambda _: 0)


@scene("cheated", (1, REKEY, "false-key"))
def a_false_new_key_as_evidence(new: New) -> Format2Forge:
    forge = returning(new)
    item = replace(forge.new_key(1, 8), key=prove_knowledge(8, b""))
    return forge.accuse(0, s.Failed((forge.move(1, item),)))


@scene("incomplete", unopened=[0, 1, 2, 3])
def a_false_lock_does_not_show_while_it_is_sealed(new: New) -> Format2Forge:
    return returning(new).rekey(previous=FALSE_LOCK).share_out()


@scene("cheated", (1, REKEY, "not-derived"), unopened=[1])
def a_false_lock_is_revealed(new: New) -> Format2Forge:
    return returning(new).rekey(previous=FALSE_LOCK).share_out().stop_and_reveal()


@scene("cheated", (1, REKEY, "not-derived"), unopened=[1])
def a_lock_of_another_secret_is_opened_by_shares(new: New) -> Format2Forge:
    forge = returning(new)
    previous = forge.lock_previous(1, forge.next_secret(1), 5)
    return forge.rekey(previous=previous).share_out().stop_and_share(1)


@scene("cheated", (1, REKEY, "not-derived"), unopened=[0, 1, 2, 3])
def a_false_lock_is_shown_by_a_secret(new: New) -> Format2Forge:
    forge = returning(new).rekey(previous=FALSE_LOCK).share_out()
    return forge.accuse(2, s.Secret(1, forge.secrets[1], None))


@scene("cheated", (1, REKEY, "not-derived"), unopened=[1])
def a_false_lock_lies_behind_a_true_one(new: New) -> Format2Forge:
    forge = returning(new).rekey(previous=FALSE_LOCK).share_out()
    return forge.take_over(1, heir=2).bring_back(1).stop_and_reveal()


@scene("cheated", (1, REKEY, "not-derived"), unopened=[])
def new_dice_from_the_old_secret(new: New) -> Format2Forge:
    forge = returning(new)
    dice = forge.dice_commitment(1, forge.first_secrets[1], 0)
    return forge.rekey(dice=dice).share_out().stop_and_reveal()


@scene("cheated", (1, REKEY, "not-derived"), unopened=[1])
def a_repeated_key_counts_as_the_last(new: New) -> Format2Forge:
    forge = returning(new)
    forge.rekey(forge.first_secrets.__getitem__, previous=FALSE_LOCK)
    return forge.share_out().stop_and_reveal()


@scene("cheated", (1, REKEY, "not-derived"))
def another_lock_for_the_key_in_the_chain(new: New) -> Format2Forge:
    forge = returning(new)
    item = replace(forge.new_key(1, forge.next_secret(1)), previous=FALSE_LOCK)
    return forge.accuse(0, s.Failed((forge.move(1, item),))).rekey().share_out().stop_and_reveal()


@scene("incomplete")
def a_key_that_is_not_in_the_chain_has_no_secret_round(new: New) -> Format2Forge:
    forge = returning(new)
    message = forge.move(1, replace(forge.new_key(1, 8), previous=FALSE_LOCK))
    return forge.accuse(0, s.Secret(1, 8, message)).rekey().share_out().stop_and_reveal()


# Opening a seat that has several keys


@scene("incomplete", unopened=[])
def a_reveal_leads_back_through_two_returns(new: New) -> Format2Forge:
    return away(new).bring_back(1).take_over(1, heir=2).bring_back(1).stop_and_reveal()


@scene("damaged")
def a_reveal_of_an_earlier_secret(new: New) -> Format2Forge:
    forge = away(new).bring_back(1)
    forge.secrets = forge.first_secrets
    return forge.stop_and_reveal()


@scene("incomplete", unopened=[])
def shares_of_a_new_secret(new: New) -> Format2Forge:
    return away(new).bring_back(1).stop_and_share(1)


@scene("incomplete", unopened=[])
def shares_of_the_old_secret_before_the_new_is_split(new: New) -> Format2Forge:
    return returning(new).rekey().stop_and_share(1)


@scene("damaged")
def shares_of_the_old_secret_after_the_new_is_split(new: New) -> Format2Forge:
    forge = away(new)
    old_shares = forge.kept[1]
    forge.bring_back(1).kept[1] = old_shares
    return forge.stop_and_share(1)


def split_as(forge: Forge, kept: dict[int, int]) -> None:
    """Plays a split and its receipts, in which seat 1 gives each keeper its share in `kept`."""
    parcels = tuple(forge.parcel(1, i, *pair) for i, pair in enumerate(kept.items()))
    items = {seat: forge.split(seat) for seat in FOUR} | {1: s.SplitItem(parcels)}
    forge.kept[1] = kept
    forge.step(items.__getitem__, (s.Receipt(FOUR),))
    forge.step(lambda _: s.ReceiptItem(True), forge.opening)


def with_the_old_secret_in_its_shares(new: New) -> Format2Forge:
    """The shares of seat 1 add up to its new secret, and all but the last to its old one."""
    forge = returning(new).rekey()
    old, latest = forge.first_secrets[1], forge.secrets[1]
    split_as(forge, {0: 1, 2: old - 1, 3: (latest - old) % ORDER})
    return forge.stop_and_share(1)


@scene("incomplete", unopened=[])
def every_keeper_gives_its_share(new: New) -> Format2Forge:
    return with_the_old_secret_in_its_shares(new)


@scene("damaged")
def some_keepers_shares_add_up_to_the_old_secret(new: New) -> Format2Forge:
    forge = with_the_old_secret_in_its_shares(new)
    forge.shares.pop()
    return forge


@scene("damaged")
def a_share_of_zero_is_left_out(new: New) -> Format2Forge:
    forge = new(FOUR).keys()
    split_as(forge, {0: 1, 2: forge.secrets[1] - 1, 3: 0})
    return forge.ballot(s.Stop(1), but=1).share(1, 0, 1).share(1, 2, forge.secrets[1] - 1)


@scene("cheated", (1, REKEY, "false-key"), unopened=[])
def a_missing_share_is_not_found_after_a_plain_lie(new: New) -> Format2Forge:
    forge = returning(new).rekey(key=prove_knowledge(8, b"")).ballot(s.Stop(1), but=1)
    return forge.reveal(0, 2, 3).share(1, 0, forge.first_secrets[1])


@scene("damaged")
def a_seat_has_both_a_reveal_and_shares(new: New) -> Format2Forge:
    forge = away(new).bring_back(1).stop_and_reveal()
    for keeper, share in forge.kept[1].items():
        forge.share(1, keeper, share)
    return forge


@scene("incomplete", unopened=[0, 2, 3])
def a_secret_of_the_last_key_opens_the_seat(new: New) -> Format2Forge:
    forge = away(new).bring_back(1)
    return forge.accuse(2, s.Secret(1, forge.secrets[1], None))


@scene("cheated", (1, 0, "not-derived"), unopened=[0, 1, 2, 3])
def an_earlier_secret_shows_a_lie_but_opens_no_seat(new: New) -> Format2Forge:
    forge = new(FOUR)
    forge.step(lambda seat: replace(forge.key(seat), dice=bytes(32)), forge.after_keys())
    forge.share_out().take_over(1, heir=2).bring_back(1)
    return forge.accuse(2, s.Secret(1, forge.first_secrets[1], None))


@scene("incomplete", unopened=[0, 1, 2, 3])
def a_secret_of_no_seat(new: New) -> Format2Forge:
    forge = new(FOUR).begin()
    return forge.accuse(0, s.Secret(4, forge.secrets[0], None))


@scene("cheated", (1, REKEY, "not-derived"), unopened=[0, 1, 2, 3])
def secrets_on_both_sides_of_a_false_lock_open_no_seat(new: New) -> Format2Forge:
    forge = returning(new).rekey(previous=FALSE_LOCK).share_out()
    for by in FOUR:
        forge.accuse(by, s.Secret(1, forge.first_secrets[1], None))
        forge.accuse(by, s.Secret(1, forge.secrets[1], None))
    return forge


# The limits on returns and on new keys


def after_returns(forge: Forge, count: int) -> Forge:
    """Machine 1 is taken over and returns, `count` times."""
    for _ in range(count):
        forge.take_over(1, heir=2).bring_back(1)
    return forge


@scene("incomplete", unopened=[])
def each_machine_may_return_100_times(new: New) -> Format2Forge:
    forge = after_returns(new(FOUR).begin(), 100)
    return forge.take_over(3, heir=0).bring_back(3).stop_and_reveal()


@scene("damaged")
def a_machine_returns_101_times(new: New) -> Format2Forge:
    return after_returns(new(FOUR).begin(), 100).take_over(1, heir=2).vote_back(1)


def with_101_new_keys(new: New) -> tuple[Format2Forge, list[int]]:
    """Also gives all the secrets of seat 1. A false proof of the first new key ends the walk."""
    forge = returning(new)
    secrets = [forge.secrets[1]]
    for number in range(101):
        x = forge.next_secret(1)
        item = forge.new_key(1, x)
        if number == 0:
            item = replace(item, key=prove_knowledge(x, b""))
        forge.link([forge.move(1, item)], forge.asks)
        forge.secrets[1] = x
        secrets.append(x)
    return forge, secrets


@scene("cheated", (1, REKEY, "false-key"), unopened=[])
def the_100th_new_key_is_the_last(new: New) -> Format2Forge:
    forge, secrets = with_101_new_keys(new)
    forge.secrets[1] = secrets[100]
    return forge.stop_and_reveal()


@scene("damaged")
def a_reveal_of_the_101st_new_key(new: New) -> Format2Forge:
    forge, _ = with_101_new_keys(new)
    return forge.stop_and_reveal()
