"""The shapes of all that a record holds, in the specification's names."""

from .encoding import BOOL, BYTES, DIGEST, POINT, SCALAR, TEXT, U8, U16, U32
from .encoding import below, choice, fixed, fixed_number, list_of, option, struct

SEAT = MACHINE = U8
HANDLE, FACE, PART, LOCKED, SIGNATURE = U32, U16, fixed(16), BYTES, fixed(64)
SEATS, HANDLES, PARTS = list_of(SEAT), list_of(HANDLE), list_of(PART)
POINTS, SCALARS = list_of(POINT), list_of(SCALAR)


# What items are made of


@struct
class Known:
    X: POINT
    R: POINT
    s: SCALAR


@struct
class Product:
    Y: POINT
    A: POINT
    B: POINT
    s: SCALAR


@struct
class Card:
    a: POINT
    b: POINT


@struct
class Parcel:
    point: POINT
    one_time_key: POINT
    share: LOCKED


@struct
class Opening:
    part: PART
    salt: fixed(32)


@struct
class DatedShare:
    step: fixed_number(4)
    share: Product


@struct
class Shown:
    card: fixed_number(4)
    salt: fixed(32)
    shares: list_of(DatedShare)


CARDS, PRODUCTS = list_of(Card), list_of(Product)


# Each ask, and then the item that answers it


@struct
class Key:
    pass


@struct
class KeyItem:
    key: Known
    dice: DIGEST


@struct
class Split:
    keepers: list_of(MACHINE)


@struct
class SplitItem:
    parcels: list_of(Parcel)


@struct
class Receipt:
    seats: SEATS


@struct
class ReceiptItem:
    sound: BOOL


@struct
class Bequest:
    seats: SEATS
    estate: SEATS
    heir: MACHINE


@struct
class BequestItem:
    parcels: list_of(Parcel)


@struct
class Choose:
    seat: SEAT
    options: U32


@struct
class ChooseItem:
    number: U32


@struct
class Seal:
    seats: SEATS
    parts: U8


@struct
class SealItem:
    commitments: list_of(DIGEST)
    move: LOCKED


@struct
class Open:
    seats: SEATS
    start: U8
    end: U8


@struct
class OpenItem:
    openings: list_of(Opening)


@struct
class Roll:
    sides: list_of(U32)


@struct
class RollItem:
    share: fixed(32)
    next: DIGEST


@struct
class Up:
    face: FACE


@struct
class Down:
    handle: HANDLE


@struct
class Shuffle:
    seat: SEAT
    turn: U8
    cards: list_of(choice(Up, Down))


@struct
class ShuffleItem:
    cards: CARDS
    c: POINTS
    chain: POINTS
    t1: POINT
    t2: POINT
    t3: POINT
    t4a: POINT
    t4b: POINT
    t_hat: POINTS
    s1: SCALAR
    s2: SCALAR
    s3: SCALAR
    s4: SCALAR
    s_hat: SCALARS
    s_prime: SCALARS


@struct
class Look:
    seat: SEAT
    cards: HANDLES


@struct
class LookItem:
    whisper: LOCKED


@struct
class Show:
    seat: SEAT
    to: SEATS
    among: HANDLES
    wanted: list_of(FACE)


@struct
class ShowItem:
    commitment: DIGEST
    whispers: list_of(LOCKED)


@struct
class TurnUp:
    cards: HANDLES


@struct
class TurnUpItem:
    shares: PRODUCTS


@struct
class Claim:
    seats: SEATS


@struct
class ClaimItem:
    answer: BYTES


@struct
class Rekey:
    seats: SEATS


@struct
class RekeyItem:
    key: Known
    dice: DIGEST
    previous: LOCKED


ITEM_FOR = {
    Key: KeyItem,
    Split: SplitItem,
    Receipt: ReceiptItem,
    Bequest: BequestItem,
    Choose: ChooseItem,
    Seal: SealItem,
    Open: OpenItem,
    Roll: RollItem,
    Shuffle: ShuffleItem,
    Look: LookItem,
    Show: ShowItem,
    TurnUp: TurnUpItem,
    Claim: ClaimItem,
    Rekey: RekeyItem,
}
ASKS = list_of(choice(*ITEM_FOR))
ITEMS = list_of(choice(*ITEM_FOR.values()))


# Messages and the chain


@struct
class Move:
    pass


@struct
class Vote:
    number: U32


@struct
class Accusation:
    pass


@struct
class Reveal:
    pass


@struct
class Share:
    pass


@struct
class Pulse:
    pass


KIND = choice(Move, Vote, Accusation, Reveal, Share, Pulse)


@struct
class Place:
    step: U32
    head: DIGEST


@struct
class Header:
    kind: KIND
    place: Place
    seat: SEAT
    by: MACHINE


@struct
class Message:
    header: Header
    body: BYTES
    signature: SIGNATURE


@struct
class Stub:
    header: Header
    body: DIGEST
    signature: SIGNATURE


@struct
class Entry:
    seat: SEAT
    by: MACHINE
    body: BYTES
    signature: SIGNATURE


@struct
class Link:
    kind: KIND
    entries: list_of(Entry)
    state: DIGEST
    next: ASKS


# The bodies of votes, reveals and accusations


@struct
class TakeOver:
    machine: MACHINE


@struct
class HandOver:
    machine: MACHINE


@struct
class Return:
    machine: MACHINE


@struct
class Stop:
    machine: option(MACHINE)


@struct
class AfterStop:
    pass


@struct
class AfterEvidence:
    id: DIGEST


@struct
class Revealed:
    x: SCALAR
    reason: choice(AfterStop, AfterEvidence)


@struct
class Twice:
    first: Stub
    second: Stub


@struct
class Failed:
    messages: list_of(Message)


@struct
class Complaint:
    about: Message
    whisper: U32
    shared: Product


@struct
class Secret:
    seat: SEAT
    x: SCALAR
    message: option(Message)


VOTE = option(choice(TakeOver, HandOver, Return, Stop))
EVIDENCE = choice(Twice, Failed, Complaint, Secret)


# The file


@struct
class Member:
    key: fixed(32)
    keeping_key: POINT
    nonce: fixed(32)


@struct
class Player:
    name: TEXT
    machine: MACHINE
    bot: option(below(3))


@struct
class Setting:
    key: TEXT
    value: TEXT


@struct
class Terms:
    game: TEXT
    rules_version: U16
    content: TEXT
    options: list_of(Setting)
    title: TEXT
    strict: BOOL
    machines: list_of(Member)
    seats: list_of(Player)


@struct
class Record:
    terms: Terms
    links: list_of(Link)
    accusations: list_of(Message)
    reveals: list_of(Message)
    shares: list_of(Message)
