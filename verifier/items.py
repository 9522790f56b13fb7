"""The specification's "Steps": a class for each kind of item, with its checks round by round."""

from dataclasses import dataclass
from typing import Callable

from . import shapes, shuffle
from .encoding import SCALAR, u8, u32
from .primitives import TAG_SIZE, D, H, known_holds, product_holds, unlock
from .sodium import IDENTITY, add, subtract, times

PRODUCT_SIZE = 128
LONGEST_CLAIM = 1024


@dataclass
class Whisper:
    """Something locked between two keys: a whisper to a seat, or a parcel for a machine."""

    sender_key: bytes
    reader_key: bytes
    reader: int  # the machine that may complain of it
    fault: Callable  # from the two keys' shared point to a kind of fault, or None
    seats: tuple = ()  # the sender and the viewer of a whisper


def unless(condition, fault):
    return None if condition else fault


def locked_list_size(count, each):
    return len(u32(count)) + count * each + TAG_SIZE


class Item:
    """One seat's answer to one ask. `state` is the `play.State` before the step."""

    def __init__(self, state, seat, index, value):
        self.state, self.seat, self.index, self.value = state, seat, index, value
        self.ask = state.asks[index]
        self.table = state.table.id
        self.ctx = self.table + state.place.write() + u8(seat) + u32(index)

    def has_form(self):
        return True

    def public_fault(self):
        return None

    def whispers(self):
        return []

    def parcels(self):
        return []

    def secret(self) -> int | None:
        """The secret that `is_derived` needs, if it is at hand."""
        return self.state.secrets[self.seat].current()

    def is_derived(self, x):
        return True

    def play(self):
        """Puts into the state what later steps need."""

    def whisper(self, viewer, locked, codec, fault_in):
        """A whisper whose fault is `fault_in` of what it holds, or of None if it stays locked."""

        def fault(S):
            return fault_in(unlock(D(S, 32, "whisper", self.ctx, u8(viewer)), locked, codec))

        keys, reader = self.state.keys, self.state.seating.holders[viewer]
        return Whisper(keys[self.seat], keys[viewer], reader, fault, (self.seat, viewer))

    def is_share(self, product, seat, handle, step):
        base, context = self.state.cards[handle].a, self.table + u32(step) + u8(seat)
        return product_holds(product, self.state.first_keys[seat], base, context)

    def are_own_shares(self, products):
        step = self.state.place.step
        return len(products) == len(self.ask.cards) and all(
            self.is_share(product, self.seat, handle, step)
            for product, handle in zip(products, self.ask.cards)
        )


class Dice(Item):
    """An item that commits to a share of a roll."""

    def share(self, x, roll):
        return D(x, 32, "dice share", self.table, u32(roll), u8(self.seat))

    def commitment(self, roll, share):
        return H("dice commitment", self.table, u32(roll), u8(self.seat), share)


class Key(Dice):
    def public_fault(self):
        return unless(known_holds(self.value.key, self.ctx), "false-key")

    def is_derived(self, x):
        return self.value.dice == self.commitment(0, self.share(x, 0))

    def play(self):
        self.state.keys[self.seat] = self.state.first_keys[self.seat] = self.value.key.X
        self.state.promises[self.seat] = (0, self.value.dice)


class Rekey(Dice):
    def next_roll(self) -> int:
        return self.state.promises[self.seat][0]

    def interrupted_rolls(self) -> int:
        return sum(isinstance(ask, shapes.Roll) for ask in self.state.unfinished)

    def has_form(self) -> bool:
        return len(self.value.previous) == 32 + TAG_SIZE

    def public_fault(self) -> str | None:
        if not known_holds(self.value.key, self.ctx):
            return "false-key"
        is_kept = self.value.dice == self.state.promises[self.seat][1]
        return unless(is_kept or self.interrupted_rolls() == 0, "false-dice-share")

    def secret(self) -> int | None:
        return self.state.secrets[self.seat].chain.secret_of(self.value.key.X)

    def is_derived(self, x: int) -> bool:
        chain, roll = self.state.secrets[self.seat].chain, self.next_roll()
        if chain.unlock_previous(x, self.value.previous, self.state.keys[self.seat]) is None:
            return False
        derived = self.commitment(roll, self.share(x, roll))
        return self.interrupted_rolls() > 0 or self.value.dice == derived

    def play(self) -> None:
        roll = self.next_roll()
        self.state.keys[self.seat] = self.value.key.X
        self.state.promises[self.seat] = (roll, self.value.dice)
        self.state.secrets[self.seat].advance(roll + self.interrupted_rolls())


class Roll(Dice):
    # One step may have several rolls, so `play.State.items_of` threads these through a message.
    roll = promised = None

    def share(self, _latest: int, roll: int) -> bytes:
        """A roll that a return interrupted keeps the secret from before the return."""
        return super().share(self.state.secrets[self.seat].for_roll(roll), roll)

    def next_promise(self):
        return self.roll + 1, self.value.next

    def public_fault(self):
        is_kept = self.commitment(self.roll, self.value.share) == self.promised
        return unless(is_kept, "false-dice-share")

    def is_derived(self, x):
        following = self.commitment(self.roll + 1, self.share(x, self.roll + 1))
        return (self.value.share, self.value.next) == (self.share(x, self.roll), following)

    def play(self):
        self.state.promises[self.seat] = self.next_promise()


class Choose(Item):
    def public_fault(self):
        return unless(self.value.number < self.ask.options, "illegal-move")


class Claim(Item):
    def has_form(self):
        return len(self.value.answer) <= LONGEST_CLAIM


class Seal(Item):
    def commitment(self, i, part, salt):
        return H("seal", self.ctx, u8(i), part, salt)

    def has_form(self):
        sizes = (len(self.value.commitments), len(self.value.move))
        return sizes == (self.ask.parts, locked_list_size(self.ask.parts, 16))

    def is_derived(self, x):
        parts = unlock(D(x, 32, "seal key", self.ctx), self.value.move, shapes.PARTS)
        return parts is not None and self.value.commitments == tuple(
            self.commitment(i, part, D(x, 32, "seal salt", self.ctx, u8(i), part))
            for i, part in enumerate(parts)
        )

    def play(self):
        self.state.seals[self.seat] = self


class Open(Item):
    def public_fault(self):
        seal, openings = self.state.seals.get(self.seat), self.value.openings
        indices = range(self.ask.start, min(self.ask.end, seal.ask.parts if seal else 0))
        fits = len(openings) == len(indices) and all(
            seal.commitment(i, opening.part, opening.salt) == seal.value.commitments[i]
            for i, opening in zip(indices, openings)
        )
        return unless(fits, "changed-move")


class Shuffle(Item):
    def setting(self):
        return self.ctx, add(*self.state.first_keys.values()), self.state.pile_before(self.index)

    def has_form(self):
        p = self.value
        lists = (p.cards, p.c, p.chain, p.t_hat, p.s_hat, p.s_prime)
        return all(0 < len(entries) == len(self.ask.cards) for entries in lists)

    def public_fault(self):
        return unless(shuffle.proof_holds(*self.setting(), self.value), "false-shuffle")

    def is_derived(self, x):
        return self.value.cards == shuffle.derived(x, *self.setting())

    def play(self):
        self.state.piles[self.index] = self.value.cards


class TurnUp(Item):
    def has_form(self):
        return len(self.value.shares) == len(self.ask.cards)

    def public_fault(self):
        return unless(self.are_own_shares(self.value.shares), "false-share")


class Look(Item):
    def has_form(self):
        return len(self.value.whisper) == locked_list_size(len(self.ask.cards), PRODUCT_SIZE)

    def whispers(self):
        return [self.whisper(self.ask.seat, self.value.whisper, shapes.PRODUCTS, self.fault_in)]

    def fault_in(self, products):
        return unless(products is not None and self.are_own_shares(products), "false-share")


class Show(Item):
    def has_form(self):
        size = 4 + 32 + locked_list_size(len(self.state.table.seats), 4 + PRODUCT_SIZE)
        return list(map(len, self.value.whispers)) == [size] * len(self.ask.to)

    def whispers(self):
        pairs = zip(self.ask.to, self.value.whispers)
        return [self.whisper(to, locked, shapes.Shown, self.fault_in) for to, locked in pairs]

    def commits_to(self, card, salt):
        return self.value.commitment == H("show", self.ctx, card.to_bytes(4, "little"), salt)

    def fault_in(self, shown):
        if not (shown and self.commits_to(shown.card, shown.salt) and shown.card in self.ask.among):
            return "false-show"
        if len(shown.shares) != len(self.state.table.seats) or not all(
            self.is_share(dated.share, seat, shown.card, dated.step)
            for seat, dated in enumerate(shown.shares)
        ):
            return "false-share"
        face = subtract(self.state.cards[shown.card].b, add(*(d.share.Y for d in shown.shares)))
        return unless(self.state.faces.get(face) in self.ask.wanted, "false-show")

    def is_derived(self, x):
        return any(
            self.commits_to(card, D(x, 32, "show salt", self.ctx, u32(card)))
            for card in self.ask.among
        )


class Parcels(Item):
    """An item with one parcel for each of its `recipients()`."""

    def points(self):
        return [parcel.point for parcel in self.value.parcels]

    def has_form(self):
        parcels = self.value.parcels
        return len(parcels) == len(self.recipients()) and all(
            parcel.one_time_key != IDENTITY and len(parcel.share) == 32 + TAG_SIZE
            for parcel in parcels
        )

    def has_own_keys(self) -> bool:
        """Whether each parcel is sent under the seat's key, as format 2 demands."""
        return self.state.table.format == 1 or all(
            parcel.one_time_key == self.state.keys[self.seat] for parcel in self.value.parcels
        )

    def parcels(self):
        return [self.parcel(i, machine) for i, machine in enumerate(self.recipients())]

    def parcel(self, i, machine):
        parcel = self.value.parcels[i]

        def fault(S):
            share = unlock(D(S, 32, "parcel", self.ctx, u32(i)), parcel.share, SCALAR)
            return unless(share is not None and times(share) == parcel.point, "false-split")

        keeping_key = self.state.table.terms.machines[machine].keeping_key
        return Whisper(parcel.one_time_key, keeping_key, machine, fault)


class Split(Parcels):
    def recipients(self):
        holder = self.state.seating.holders[self.seat]
        return [keeper for keeper in self.ask.keepers if keeper != holder]

    def public_fault(self):
        adds_up = add(*self.points()) == self.state.keys[self.seat]
        return unless(adds_up and self.has_own_keys(), "false-split")

    def play(self):
        self.state.fresh_split[self.seat] = dict(zip(self.recipients(), self.points()))


class Receipt(Item):
    def has_form(self):
        return self.value.sound or not self.state.split


class Bequest(Parcels):
    def recipients(self):
        return [self.ask.heir] * len(self.ask.estate)

    def public_fault(self):
        sender = self.state.seating.holders[self.seat]
        kept = [self.state.split[seat].get(sender) for seat in self.ask.estate]
        return unless(self.points() == kept and self.has_own_keys(), "false-split")


CLASS_FOR = {ask: globals()[ask.__name__] for ask in shapes.ITEM_FOR}
