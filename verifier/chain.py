"""The specification's "The file" and "Messages and the chain": all that is signed and hashed."""

import re
from itertools import pairwise

from . import sodium
from .encoding import TooManyEntries, MOST_ENTRIES, Undecodable, decode, little, u8, u32
from .primitives import H, SHA
from .shapes import ASKS, KIND, Accusation, Header, Message, Move, Place, Pulse, Record, Stub, Vote

MAGIC = b"WAXSEAL\n"
FORMAT = 2
LARGEST_FILE = 64 * 2**20
MOST_SEATS = 7
LARGEST_BODY = {Move: 256 * 2**10, Accusation: 320 * 2**10}
LARGEST_OTHER_BODY = 256
NOT_IN_A_NAME = re.compile("[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")


class Damaged(Exception):
    """The file was altered, or is no record."""


class Cannot(Exception):
    """The file may be sound, but this program cannot judge it."""


def require(condition, otherwise):
    if not condition:
        raise Damaged(otherwise)


def rises(values):
    return all(a < b for a, b in pairwise(values))


def format_of(data: bytes) -> int:
    return little(data[8:10])


def read_record(data):
    require(len(data) <= LARGEST_FILE, "it is larger than 64 MiB")
    require(len(data) >= 42 and data.startswith(MAGIC), "it is not a record")
    require(SHA(memoryview(data)[:-32]) == data[-32:], "its checksum is wrong")
    version = format_of(data)
    if version > FORMAT:
        raise Cannot(f"it has format {version}, from a later release: update this verifier")
    require(version > 0, "there is no format 0")
    try:
        return decode(Record, data[10:-32])
    except Undecodable as error:
        raise Damaged(f"the record does not decode: {error}") from None
    except TooManyEntries:
        raise Cannot(f"its lists have more than {MOST_ENTRIES:,} entries in all") from None


def is_name(text, longest):
    return len(text) <= longest and text.strip() and not NOT_IN_A_NAME.search(text)


def check_terms(terms):
    require(rises(option.key.encode() for option in terms.options), "the options are out of order")
    require(1 <= len(terms.seats) <= MOST_SEATS, "there are no seats, or too many")
    seated = {player.machine for player in terms.seats}
    require(seated == set(range(len(terms.machines))), "the seats and the machines do not match")
    keys = {member.key for member in terms.machines}
    require(len(keys) == len(terms.machines), "two machines have one key")
    for member in terms.machines:
        require(sodium.is_signing_key(member.key), "a machine's key is weak")
        require(member.keeping_key != sodium.IDENTITY, "a keeping key is the identity")
    require(all(is_name(player.name, 24) for player in terms.seats), "a name is not allowed")
    require(is_name(terms.title, 48), "the title is not allowed")


def stub_of(message):
    return Stub(message.header, SHA(message.body), message.signature)


def messages_of(link, place):
    for entry in link.entries:
        yield Message(Header(link.kind, place, entry.seat, entry.by), entry.body, entry.signature)


def place_after(place, link):
    entries = [u8(entry.seat) + u8(entry.by) + SHA(entry.body) for entry in link.entries]
    played = (KIND.write(link.kind), u32(len(entries)), *entries)
    return Place(
        place.step + 1, H("head", place.write(), *played, link.state, ASKS.write(link.next))
    )


class Table:
    """Terms that break no rule, and what follows from them alone."""

    def __init__(self, terms, version):
        check_terms(terms)
        self.format = version
        self.terms = terms
        self.id = H("terms", u32(version), terms.write())
        self.first_place = Place(0, H("first head", self.id))
        self.seats = range(len(terms.seats))
        self.owners = [player.machine for player in terms.seats]

    def chair(self, machine):
        return self.owners.index(machine)

    def id_of(self, stub):
        return H("message", self.id, stub.header.write(), stub.body)

    def is_signed_stub(self, stub):
        header = stub.header
        if header.by not in self.owners or header.seat not in self.seats:
            return False
        by_chair = isinstance(header.kind, (Vote, Accusation, Pulse))
        if by_chair and header.seat != self.chair(header.by):
            return False
        key = self.terms.machines[header.by].key
        return sodium.signature_holds(stub.signature, self.id_of(stub), key)

    def is_signed(self, message):
        largest = LARGEST_BODY.get(type(message.header.kind), LARGEST_OTHER_BODY)
        return len(message.body) <= largest and self.is_signed_stub(stub_of(message))

    def places(self, links):
        """The place of each link, and then the last place. Every entry must be signed."""
        places = [self.first_place]
        for step, link in enumerate(links):
            require(link.entries, f"step {step} has no entry")
            signed = all(map(self.is_signed, messages_of(link, places[-1])))
            require(signed, f"a message of step {step} is not signed")
            places.append(place_after(places[-1], link))
        return places
