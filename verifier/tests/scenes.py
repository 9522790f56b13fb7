"""Forged tables that need no move of a game, so that both verifiers can be asked about them.

Each scene takes what makes a `Forge` from the seats' owners, and returns one.
"""

from dataclasses import replace

from .. import shapes as s
from ..chain import stub_of
from ..encoding import u32
from ..sodium import IDENTITY, times
from .forge import prove_product

FOUR = (0, 1, 2, 3)
SCENES = []


def scene(verdict, *faults):
    """Lists a scene with what it must give. A fault is (seat, step, kind)."""
    return lambda make: SCENES.append((make, verdict, list(faults)))


def bad_split(forge, change):
    """The split of seat 1, with its parcels changed."""
    return forge.move(1, s.SplitItem(change(forge.split(1).parcels)))


def first_changed(**changes):
    return lambda parcels: (replace(parcels[0], **changes), *parcels[1:])


def complaint(forge, about, by=0):
    base = times(forge.sender_secret(1))
    shared = prove_product(forge.keeping[by], base, forge.ctx(1) + u32(0))
    return forge.accuse(by, s.Complaint(about, 0, shared))


def two_keys(forge):
    return s.Twice(stub_of(forge.move(1, forge.key(1))), stub_of(forge.move(1)))


def with_a_false_key(forge, evidence_of):
    forge.accuse(0, evidence_of(forge))
    return forge.step(lambda seat: forge.key(0 if seat == 1 else seat), forge.after_keys())


@scene("incomplete")
def terms_alone(new):
    return new(FOUR)


@scene("incomplete")
def a_stop_before_the_end(new):
    return new(FOUR).begin().ballot(s.Stop(None)).reveal(*FOUR)


@scene("incomplete")
def a_stop_before_the_keys(new):
    return new(FOUR).ballot(s.Stop(None))


@scene("incomplete")
def machines_out_of_seat_order(new):
    return new([3, 2, 0, 1]).begin().take_over(2, heir=0)


@scene("damaged")
def the_wrong_heir(new):
    return new(FOUR).begin().take_over(1, heir=3)


@scene("incomplete")
def an_heir_is_passed_over_before_it_knows_all(new):
    return new([0, 1, 2, 1]).begin().take_over(0, heir=1).bring_back(0).take_over(2, heir=0)


@scene("damaged")
def a_ballot_lacks_a_vote(new):
    return new(FOUR).begin().ballot(s.Stop(None), but=2)


@scene("damaged")
def a_link_follows_the_stop(new):
    return new(FOUR).begin().ballot(s.Stop(None)).ballot(s.Stop(None))


@scene("damaged")
def a_present_machine_returns(new):
    return new(FOUR).begin().ballot(s.Return(1), (s.Split(FOUR),))


@scene("damaged")
def the_split_is_left_out(new):
    forge = new(FOUR)
    return forge.step(forge.key, forge.opening)


@scene("damaged")
def a_ballot_changes_the_state(new):
    forge = new(FOUR).begin()
    forge.state = b"\1" * 32
    return forge.ballot(s.Stop(None))


@scene("damaged")
def a_reveal_without_a_stop(new):
    return new(FOUR).begin().reveal(0)


@scene("damaged")
def a_reveal_of_another_secret(new):
    forge = new(FOUR).begin().ballot(s.Stop(None))
    forge.secrets[0] += 1
    return forge.reveal(0)


@scene("damaged")
def a_reveal_by_another_machine(new):
    forge = new(FOUR).begin().ballot(s.Stop(None))
    forge.holders[0] = 1
    return forge.reveal(0)


@scene("incomplete")
def shares_open_a_seat(new):
    forge = new(FOUR).begin().ballot(s.Stop(3), but=3).reveal(0, 1, 2)
    for keeper, share in forge.kept[3].items():
        forge.share(3, keeper, share)
    return forge


@scene("damaged")
def a_share_is_missing(new):
    forge = new(FOUR).begin().ballot(s.Stop(3), but=3)
    return forge.share(3, 0, forge.kept[3][0])


@scene("damaged")
def shares_add_up_but_were_never_given(new):
    forge = new(FOUR).begin().ballot(s.Stop(3), but=3)
    return forge.share(3, 0, 5).share(3, 1, forge.secrets[3] - 5)


@scene("damaged")
def one_of_two_machines_opens_the_other(new):
    forge = new((0, 1, 0, 1)).begin().ballot(s.Stop(1), but=1).reveal(0, 2)
    return forge.share(1, 0, forge.secrets[1]).share(3, 0, forge.secrets[3])


@scene("cheated", (1, 1, "malformed"))
def a_parcel_too_few(new):
    forge = new(FOUR).keys()
    return forge.accuse(0, s.Failed((bad_split(forge, lambda parcels: parcels[1:]),)))


@scene("cheated", (1, 1, "malformed"))
def a_one_time_key_is_the_identity(new):
    forge = new(FOUR).keys()
    return forge.accuse(0, s.Failed((bad_split(forge, first_changed(one_time_key=IDENTITY)),)))


@scene("cheated", (1, 1, "false-split"))
def a_false_split_in_a_link_ends_the_walk(new):
    forge = new(FOUR).keys()
    moves = [forge.move(seat, forge.split(seat)) for seat in FOUR]
    moves[1] = bad_split(forge, first_changed(point=times(77)))
    return forge.link(moves, (s.Key(),)).link([forge.move(2)], ())


@scene("cheated", (1, 1, "false-split"))
def a_true_complaint(new):
    forge = new(FOUR).keys()
    return complaint(forge, bad_split(forge, first_changed(share=bytes(48))))


@scene("cheated", (0, 1, "false-complaint"))
def a_complaint_of_a_sound_parcel(new):
    forge = new(FOUR).keys()
    return complaint(forge, forge.move(1, forge.split(1)))


@scene("cheated", (2, 1, "false-complaint"))
def a_complaint_of_anothers_parcel(new):
    forge = new(FOUR).keys()
    return complaint(forge, bad_split(forge, first_changed(share=bytes(48))), by=2)


@scene("incomplete")
def a_complaint_that_does_not_decode(new):
    return new(FOUR).keys().accuse(0, b"\2")


@scene("incomplete")
def an_honest_message_as_evidence(new):
    forge = new(FOUR).keys()
    return forge.accuse(0, s.Failed((forge.move(1, forge.split(1)),)))


@scene("incomplete")
def one_message_twice(new):
    forge = new(FOUR)
    stub = stub_of(forge.move(1, forge.key(1)))
    return forge.accuse(0, s.Twice(stub, stub))


@scene("cheated", (1, 0, "malformed"))
def two_faults_of_one_seat_at_one_step(new):
    forge = new(FOUR)
    return forge.accuse(0, two_keys(forge)).accuse(2, s.Failed((forge.move(1),)))


@scene("cheated", (1, 0, "false-key"))
def two_messages_and_a_lie_in_the_link(new):
    return with_a_false_key(new(FOUR), two_keys)


@scene("cheated", (2, 0, "two-messages"))
def two_messages_for_anothers_seat(new):
    forge = new(FOUR)
    forge.holders[1] = 2
    return forge.accuse(0, two_keys(forge))


@scene("cheated", (1, 0, "malformed"))
def an_accusation_comes_before_its_link(new):
    return with_a_false_key(new(FOUR), lambda forge: s.Failed((forge.move(1),)))


@scene("cheated", (1, 0, "not-derived"))
def a_secret_opens_its_seat_from_any_place(new):
    forge = new(FOUR)
    forge.step(lambda seat: replace(forge.key(seat), dice=bytes(32)), forge.after_keys())
    forge.place = s.Place(9, bytes(32))
    return forge.accuse(0, s.Secret(1, forge.secrets[1], None))


@scene("incomplete")
def a_complaint_off_the_chain(new):
    forge = new(FOUR).keys()
    about = forge.move(1, forge.split(1))
    forge.place = s.Place(1, bytes(32))
    return complaint(forge, about)


@scene("damaged")
def a_stop_after_a_false_receipt(new):
    forge = new(FOUR).keys()
    forge.step(forge.split, (s.Receipt(FOUR),)).step(lambda seat: s.ReceiptItem(seat != 1), ())
    return forge.ballot(s.Stop(None))


@scene("cheated", (1, 0, "malformed"), (2, 1, "malformed"))
def the_walk_goes_on_after_an_accusation(new):
    forge = new(FOUR)
    forge.accuse(0, s.Failed((forge.move(1),))).keys()
    return forge.accuse(0, s.Failed((forge.move(2),)))
