"""The specification's "New keys": each seat's keys, and the secrets that a record gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from .chain import Table
from .encoding import SCALAR, try_decode, u8
from .primitives import D, unlock
from .shapes import ITEMS, KeyItem, Link, Move, Rekey, RekeyItem
from .sodium import times

LARGEST_KEY_BODY = 256
MOST_NEW_KEYS = 100


@dataclass(frozen=True)
class PublishedKey:
    """`previous` is the locked secret of the key before. It is empty for a first key."""

    point: bytes
    previous: bytes = b""


class KeyChain:
    """All the keys of one seat, from its first to its last."""

    def __init__(self, table_id: bytes, seat: int) -> None:
        self.lock_context: bytes = table_id + u8(seat)
        self.keys: list[PublishedKey] = []
        self.given: dict[int, int] = {}  # The secrets that the record gives, by their key's index.
        self.leads_back: set[int] = set()  # The indices of those that reach the first key.
        self.is_opened = False

    def index_of(self, x: int) -> int | None:
        """The index of the last key that `x` fits."""
        point = times(x)
        return max((i for i, key in enumerate(self.keys) if key.point == point), default=None)

    def is_last_secret(self, x: int) -> bool:
        return self.index_of(x) == len(self.keys) - 1

    def unlock_previous(self, x: int, previous: bytes, point: bytes) -> int | None:
        """The secret of `point`, if `previous` holds it under the new secret `x`."""
        key = D(x, 32, "previous secret", self.lock_context)
        secret: int | None = unlock(key, previous, SCALAR)
        return secret if secret is not None and times(secret) == point else None

    def give(self, x: int, may_open: bool = True) -> None:
        """Takes a secret, if it fits, and each earlier one that it unlocks."""
        index = self.index_of(x)
        if index is None:
            return
        self.give_at(index, x)
        if may_open and index in self.leads_back:
            self.is_opened = True

    def give_at(self, index: int, x: int) -> None:
        """Takes the secret of a key. Each lock is tried once, however often its secret is given."""
        if index in self.given:
            return
        self.given[index] = x
        if index == 0:
            self.leads_back.add(index)
            return
        earlier = self.unlock_previous(x, self.keys[index].previous, self.keys[index - 1].point)
        if earlier is not None:
            self.give_at(index - 1, earlier)
            if index - 1 in self.leads_back:
                self.leads_back.add(index)

    def secret_of(self, point: bytes) -> int | None:
        """The given secret of a key, whether or not the earlier ones are given."""
        return next((x for i, x in self.given.items() if self.keys[i].point == point), None)


class SeatSecrets:
    """The secrets that a seat uses at the place that the audit has reached."""

    def __init__(self, chain: KeyChain) -> None:
        self.chain = chain
        self.first_rolls = [0]  # The first roll of each key that has come into use.

    def advance(self, first_roll: int) -> None:
        """Brings the chain's next key into use."""
        self.first_rolls.append(first_roll)

    def current(self) -> int | None:
        """The latest secret, if the record gives it and all the earlier ones."""
        indices = range(len(self.first_rolls))
        given = self.chain.given
        return given[indices[-1]] if all(i in given for i in indices) else None

    def for_roll(self, roll: int) -> int:
        """The secret from which the share of a roll is derived. `current` must not be None."""
        index = max(i for i, first_roll in enumerate(self.first_rolls) if first_roll <= roll)
        return self.chain.given[index]


def key_in(body: bytes, kind: type[KeyItem | RekeyItem]) -> PublishedKey | None:
    """The key in a body that is just one item of that kind."""
    items = try_decode(ITEMS, body) if len(body) <= LARGEST_KEY_BODY else None
    if items is None or [type(item) for item in items] != [kind]:
        return None
    return PublishedKey(items[0].key.X, items[0].previous if kind is RekeyItem else b"")


def read_chains(table: Table, links: Sequence[Link]) -> list[KeyChain]:
    """Each seat's keys, from links that are signed but otherwise unchecked."""
    chains = [KeyChain(table.id, seat) for seat in table.seats]
    for chain, entry in zip(chains, links[0].entries if links else (), strict=False):
        if key := key_in(entry.body, KeyItem):
            chain.keys.append(key)
    if table.format == 1:
        return chains
    for before, link in pairwise(links):
        if link.kind == Move() and [type(ask) for ask in before.next] == [Rekey]:
            for entry in link.entries:
                chain = chains[entry.seat]
                has_room = 0 < len(chain.keys) <= MOST_NEW_KEYS
                if has_room and (key := key_in(entry.body, RekeyItem)):
                    chain.keys.append(key)
    return chains
