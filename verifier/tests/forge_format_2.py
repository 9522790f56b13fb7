"""Makes records of format 2, in which a seat takes a new key when its machine returns."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from .. import shapes as s
from ..encoding import SCALAR, u8, u32
from ..primitives import D, H, Hs
from ..sodium import ORDER, times
from .forge import Forge, lock


def prove_knowledge(x: int, context: bytes) -> s.Known:
    X, R = times(x), times(9)
    return s.Known(X, R, (9 + Hs("knowledge", context, X, R) * x) % ORDER)


class Format2Forge(Forge):
    """`secrets` has each seat's latest secret. No roll is played before a return."""

    format = 2

    def __init__(self, owners: Sequence[int], **game: object) -> None:
        super().__init__(owners, **game)
        self.first_secrets = list(self.secrets)

    def sender_secret(self, seat: int) -> int:
        return self.secrets[seat]

    def dice_share(self, seat: int, x: int, roll: int) -> bytes:
        return D(x, 32, "dice share", self.table.id, u32(roll), u8(seat))

    def dice_commitment(self, seat: int, x: int, roll: int) -> bytes:
        share = self.dice_share(seat, x, roll)
        return H("dice commitment", self.table.id, u32(roll), u8(seat), share)

    def lock_previous(self, seat: int, x: int, previous: int) -> bytes:
        return lock(D(x, 32, "previous secret", self.table.id, u8(seat)), SCALAR.write(previous))

    def next_secret(self, seat: int) -> int:
        return Hs("next secret", SCALAR.write(self.secrets[seat]))

    def new_key(self, seat: int, x: int) -> s.RekeyItem:
        """The honest item with which a seat goes on to the secret `x`."""
        is_rolling = any(isinstance(ask, s.Roll) for ask in self.opening)
        return s.RekeyItem(
            prove_knowledge(x, self.ctx(seat)),
            self.dice_commitment(seat, self.first_secrets[seat] if is_rolling else x, 0),
            self.lock_previous(seat, x, self.secrets[seat]),
        )

    def vote_back(self, machine: int, asks: tuple | None = None) -> "Format2Forge":
        seats = tuple(seat for seat, owner in enumerate(self.table.owners) if owner == machine)
        self.ballot(s.Return(machine), asks or (s.Rekey(seats),))
        for seat in seats:
            self.holders[seat] = machine
        return self

    def rekey(
        self, secret_for: Callable[[int], int] | None = None, **changes: object
    ) -> "Format2Forge":
        """Plays the step of new keys, with `changes` to each item."""

        def item(seat: int) -> s.RekeyItem:
            x = (secret_for or self.next_secret)(seat)
            honest = self.new_key(seat, x)
            self.secrets[seat] = x
            return replace(honest, **changes)

        return self.step(item, self.after_keys())

    def bring_back(self, machine: int) -> "Format2Forge":
        return self.vote_back(machine).rekey().share_out()

    def stop_and_reveal(self) -> "Format2Forge":
        return self.ballot(s.Stop(None)).reveal(*self.table.seats)

    def stop_and_share(self, machine: int) -> "Format2Forge":
        """Stops without a machine. The others reveal their seats, and share its seats."""
        self.ballot(s.Stop(machine), but=machine)
        for seat, holder in enumerate(self.holders):
            if holder != machine:
                self.reveal(seat)
                continue
            for keeper, share in self.kept[seat].items():
                self.share(seat, keeper, share)
        return self
