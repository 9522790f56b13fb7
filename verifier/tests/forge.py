"""Makes records between keys of its own, so that any lie can be validly signed."""

from dataclasses import replace

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.ciphers.aead import AESGCMSIV

from .. import shapes as s
from ..chain import MAGIC, Table, place_after, stub_of
from ..encoding import SCALAR, u8, u32
from ..play import awaits
from ..primitives import NONCE, SHA, D, H, Hs
from ..sodium import ORDER, times

NO_GAME = s.Terms("none", 1, "", (), "Forged", False, (), ())
A_CHOICE = (s.Choose(0, 2),)


def with_checksum(data):
    return data + SHA(data)


def file_of(record, version=1):
    return with_checksum(MAGIC + version.to_bytes(2, "little") + record.write())


def lock(key, plain):
    return AESGCMSIV(key).encrypt(NONCE, plain, None)


def prove_product(x, P, context):
    Y, A, B = times(x, P), times(5), times(5, P)
    return s.Product(Y, A, B, (5 + Hs("product", context, times(x), P, Y, A, B) * x) % ORDER)


class Forge:
    """A table whose seats belong to `owners`. Its game keeps `state`, and asks `opening`."""

    format = 1

    def __init__(self, owners, terms=NO_GAME, state=bytes(32), opening=A_CHOICE):
        machines = range(max(owners) + 1)
        self.signers = [Ed25519PrivateKey.from_private_bytes(SHA(u8(m))) for m in machines]
        self.keeping = [Hs("keeping", u8(m)) for m in machines]
        self.secrets = [Hs("secret", u8(seat)) for seat in range(len(owners))]
        keys = [signer.public_key().public_bytes_raw() for signer in self.signers]
        members = tuple(s.Member(key, times(k), bytes(32)) for key, k in zip(keys, self.keeping))
        seats = tuple(s.Player(f"Seat {seat}", m, None) for seat, m in enumerate(owners))
        self.table = Table(replace(terms, machines=members, seats=seats), self.format)
        self.state, self.opening, self.holders = state, opening, list(owners)
        self.place, self.asks, self.kept = self.table.first_place, (s.Key(),), {}
        self.links, self.accusations, self.reveals, self.shares = [], [], [], []

    def file(self):
        accusations = sorted(self.accusations, key=lambda m: self.table.id_of(stub_of(m)))
        lists = (self.links, accusations, self.reveals, self.shares)
        return file_of(s.Record(self.table.terms, *lists), self.format)

    def ctx(self, seat, ask=0):
        return self.table.id + self.place.write() + u8(seat) + u32(ask)

    def sign(self, kind, seat, body, by=None):
        header = s.Header(kind, self.place, seat, self.holders[seat] if by is None else by)
        message_id = self.table.id_of(s.Stub(header, SHA(body), b""))
        return s.Message(header, body, self.signers[header.by].sign(message_id))

    def move(self, seat, *items):
        return self.sign(s.Move(), seat, s.ITEMS.write(items))

    def link(self, messages, next_asks):
        entries = [s.Entry(m.header.seat, m.header.by, m.body, m.signature) for m in messages]
        self.links.append(s.Link(messages[0].header.kind, entries, self.state, next_asks))
        self.place, self.asks = place_after(self.place, self.links[-1]), next_asks
        return self

    def step(self, item_of, next_asks):
        seats = [seat for seat in self.table.seats if awaits(self.asks[0], seat)]
        return self.link([self.move(seat, item_of(seat)) for seat in seats], next_asks)

    def present(self):
        return tuple(sorted(set(self.holders)))

    def chairs(self, *but):
        return [self.table.chair(m) for m in self.present() if m not in but]

    def key(self, seat):
        x, R, roll = self.secrets[seat], times(9), (self.table.id, u32(0), u8(seat))
        known = s.Known(times(x), R, (9 + Hs("knowledge", self.ctx(seat), times(x), R) * x) % ORDER)
        return s.KeyItem(known, H("dice commitment", *roll, D(x, 32, "dice share", *roll)))

    def sender_secret(self, seat: int) -> int:
        return 3

    def parcel(self, seat, i, machine, share):
        x = self.sender_secret(seat)
        key = D(times(x * self.keeping[machine]), 32, "parcel", self.ctx(seat), u32(i))
        return s.Parcel(times(share), times(x), lock(key, SCALAR.write(share)))

    def split(self, seat):
        keepers = [m for m in self.present() if m != self.holders[seat]]
        shares = [1 + i for i in range(len(keepers) - 1)]
        shares.append((self.secrets[seat] - sum(shares)) % ORDER)
        self.kept[seat] = dict(zip(keepers, shares))
        parcels = (self.parcel(seat, i, *pair) for i, pair in enumerate(zip(keepers, shares)))
        return s.SplitItem(tuple(parcels))

    def splits(self):
        return not self.table.terms.strict and len(self.present()) >= 3

    def after_keys(self):
        return (s.Split(self.present()),) if self.splits() else self.opening

    def keys(self):
        return self.step(self.key, self.after_keys())

    def share_out(self):
        if self.splits():
            self.step(self.split, (s.Receipt(sorted(self.chairs())),))
            self.step(lambda _: s.ReceiptItem(True), self.opening)
        return self

    def begin(self):
        return self.keys().share_out()

    def ballot(self, motion, next_asks=(), but=None):
        body = s.VOTE.write(motion)
        return self.link([self.sign(s.Vote(0), seat, body) for seat in self.chairs(but)], next_asks)

    def take_over(self, leaver, heir):
        estate = tuple(seat for seat in self.table.seats if self.holders[seat] == leaver)
        senders = sorted(self.chairs(leaver, heir))
        self.ballot(s.TakeOver(leaver), (s.Bequest(senders, estate, heir),), but=leaver)
        self.holders = [heir if holder == leaver else holder for holder in self.holders]

        def bequest(seat):
            shares = enumerate(self.kept[left][self.holders[seat]] for left in estate)
            return s.BequestItem(tuple(self.parcel(seat, i, heir, share) for i, share in shares))

        return self.step(bequest, self.after_keys()).share_out()

    def bring_back(self, machine):
        self.ballot(s.Return(machine), (s.Split(sorted({machine, *self.holders})),))
        pairs = zip(self.table.owners, self.holders)
        self.holders = [owner if owner == machine else holder for owner, holder in pairs]
        return self.share_out()

    def reveal(self, *seats):
        for seat in seats:
            body = s.Revealed(self.secrets[seat], s.AfterStop()).write()
            self.reveals.append(self.sign(s.Reveal(), seat, body))
        return self

    def share(self, seat, by, share):
        self.shares.append(self.sign(s.Share(), seat, SCALAR.write(share % ORDER), by))
        return self

    def accuse(self, by, evidence):
        body = evidence if isinstance(evidence, bytes) else s.EVIDENCE.write(evidence)
        self.accusations.append(self.sign(s.Accusation(), self.table.chair(by), body, by))
        return self
