"""Plays a chain link by link, as far as that can be done without a game's rules."""

from dataclasses import dataclass

from . import items
from .chain import require
from .encoding import try_decode, u32
from .keys import SeatSecrets
from .primitives import Hp
from .seating import Seating
from .shapes import ITEM_FOR, ITEMS, VOTE, Card, Down, Header, Move, Up, Vote
from .shapes import Bequest, Key, Look, Receipt, Return, Roll, Show, Shuffle, Split, Stop, TakeOver
from .shapes import Rekey, TurnUp
from .sodium import IDENTITY, times

NOT_THE_GAMES = (Key, Split, Receipt, Bequest, Rekey)


@dataclass
class Lie:
    kind: str
    is_plain: bool  # of form, or public: no honest machine goes on from it


def awaits(ask, seat):
    if isinstance(ask, Look):
        return seat != ask.seat
    if hasattr(ask, "seat"):
        return seat == ask.seat
    return seat in ask.seats if hasattr(ask, "seats") else True


def face_point(face):
    return Hp("face", u32(face))


class State:
    """What stands on the table at one place. `chains` has the `keys.KeyChain` of each seat."""

    def __init__(self, table, chains):
        self.table = table
        self.secrets = [SeatSecrets(chain) for chain in chains]
        self.seating = Seating(table)
        self.place, self.asks = table.first_place, (Key(),)
        self.digest = None  # the last link's `state`
        self.unfinished = None  # the game's asks, while a ballot and its steps come first
        self.keys, self.promises, self.seals = {}, {}, {}  # by seat
        self.first_keys = {}  # by seat, while `keys` has the latest
        self.split, self.fresh_split = {}, {}  # the parcels' points, by seat and then keeper
        self.piles, self.cards, self.faces = {}, [], {}  # by ask, by handle, and by point
        self.is_refused = self.is_stopped = self.has_ended = False

    # Messages

    def awaited(self):
        return [seat for seat in self.table.seats if any(awaits(ask, seat) for ask in self.asks)]

    def is_expected(self, message):
        seat = message.header.seat
        return (
            seat in self.awaited()
            and message.header == Header(Move(), self.place, seat, self.seating.holders[seat])
            and self.table.is_signed(message)
        )

    def items_of(self, seat, body):
        """The items of a seat's message, or None if it fails its form."""
        indices = [index for index, ask in enumerate(self.asks) if awaits(ask, seat)]
        values = try_decode(ITEMS, body)
        due = [ITEM_FOR[type(self.asks[index])] for index in indices]
        if values is None or list(map(type, values)) != due:
            return None
        found, promise = [], self.promises.get(seat)
        for index, value in zip(indices, values):
            item = items.CLASS_FOR[type(self.asks[index])](self, seat, index, value)
            if isinstance(item, items.Roll):
                item.roll, item.promised = promise
                promise = item.next_promise()
            found.append(item)
        return found if all(item.has_form() for item in found) else None

    def lie_in(self, seat, its_items):
        """The first fault of the four rounds, in what `items_of` gave."""
        if its_items is None:
            return Lie("malformed", is_plain=True)
        for item in its_items:
            if kind := item.public_fault():
                return Lie(kind, is_plain=True)
        for whisper in (whisper for item in its_items for whisper in item.whispers()):
            if kind := self.overhear(whisper):
                return Lie(kind, is_plain=False)
        for item in its_items:
            if (x := item.secret()) is not None and not item.is_derived(x):
                return Lie("not-derived", is_plain=False)
        return None

    def overhear(self, whisper):
        for own, other in (whisper.seats, reversed(whisper.seats)):
            if (x := self.secrets[own].current()) is not None:
                return whisper.fault(times(x, self.keys[other]))
        return None

    def pile_before(self, index):
        ask = self.asks[index]
        if ask.turn > 0:
            return self.piles[index]
        return [
            Card(IDENTITY, face_point(card.face))
            if isinstance(card, Up)
            else self.cards[card.handle]
            for card in ask.cards
        ]

    # Links

    def require(self, condition, otherwise):
        require(condition, f"at step {self.place.step}, {otherwise}")

    def follow(self, link, next_place, blame):
        """Plays a link, and calls `blame(entry, kind)` for each lie. False if none may follow."""
        self.require(not self.is_stopped, "a link follows the stop")
        if isinstance(link.kind, Vote):
            due = self.carry(link)
        else:
            step = self.check_step(link, blame)
            if step is None:
                return False
            due = self.play_step(step)
        if due is None:
            self.require(self.could_a_game_ask(link.next), "no game could ask what comes next")
            self.unfinished = link.next
        else:
            self.require(link.next == due, "what is asked next is not what the protocol asks")
        if not self.is_in_game(link) and self.digest is not None:
            self.require(link.state == self.digest, "the game's state changes outside its steps")
        self.place, self.asks, self.digest = next_place, link.next, link.state
        return True

    def is_in_game(self, link=None):
        """Whether the game asks for something here; and, given a link, whether that answers it."""
        is_asking = bool(self.asks) and not isinstance(self.asks[0], NOT_THE_GAMES)
        return is_asking and (link is None or link.kind == Move())

    def check_step(self, link, blame):
        """All the step's items, or None after a plain lie."""
        due = [(seat, self.seating.holders[seat]) for seat in self.awaited()]
        senders = [(entry.seat, entry.by) for entry in link.entries]
        self.require(link.kind == Move() and senders == due, "the entries are not those awaited")
        step, goes_on = [], True
        for entry in link.entries:
            its_items = self.items_of(entry.seat, entry.body)
            if lie := self.lie_in(entry.seat, its_items):
                blame(entry, lie.kind)
                goes_on = goes_on and not lie.is_plain
            step += its_items or []
        return step if goes_on else None

    def play_step(self, step):
        """Returns the asks that must follow, or None if they are the game's to say."""
        for item in step:
            item.play()
        match self.asks[0]:
            case Key() | Rekey() | Bequest():
                return self.seating.split() or self.unfinished
            case Split():
                return self.seating.receipts()
            case Receipt() if all(item.value.sound for item in step):
                self.split, self.fresh_split = self.fresh_split, {}
                return self.unfinished
            case Receipt():
                self.is_refused = True
                return ()
            case Shuffle():
                return self.pass_piles()
        return None

    def pass_piles(self):
        turn, n = self.asks[0].turn + 1, len(self.table.seats)
        if turn < n:
            asks = enumerate(self.asks)
            self.unfinished = tuple(Shuffle((j + turn) % n, turn, ask.cards) for j, ask in asks)
            return self.unfinished
        for index, ask in enumerate(self.asks):
            self.cards += self.piles.pop(index)
            self.faces.update((face_point(c.face), c.face) for c in ask.cards if isinstance(c, Up))
        return None

    def carry(self, link):
        """Carries a ballot, and returns the asks that must follow."""
        seating, body = self.seating, link.entries[0].body
        motion = try_decode(VOTE, body)
        agreed = motion is not None and all(entry.body == body for entry in link.entries)
        self.require(agreed, "the votes are not all for one motion")
        left_out = motion.machine if isinstance(motion, (TakeOver, Stop)) else None
        voters = [machine for machine in seating.present() if machine != left_out]
        self.require([entry.by for entry in link.entries] == voters, "the voters are not those due")

        machine, out_of_order = motion.machine, "the motion is out of order"
        if isinstance(motion, Stop):
            self.require(not self.is_refused and machine in (None, *seating.holders), out_of_order)
            self.is_stopped, self.has_ended = True, not self.asks
            return ()
        if isinstance(motion, Return):
            self.require(self.is_in_game() and seating.may_return(machine), out_of_order)
            seating.bring_back(machine)
            return seating.after_return(machine)
        self.require(self.is_in_game() and seating.may_replace(machine), out_of_order)
        return seating.replace(machine)

    def could_a_game_ask(self, asks):
        """Whether these could be a new step of some game, or its end."""
        n = len(self.table.seats)
        if any(isinstance(ask, Shuffle) for ask in asks):
            starts = ((Shuffle, j % n, 0) for j in range(len(asks)))
            found = ((type(a), getattr(a, "seat", None), getattr(a, "turn", None)) for a in asks)
            if list(found) != list(starts):
                return False
        return all(map(self.is_sensible, asks))

    def is_sensible(self, ask):
        seats = [*getattr(ask, "seats", ()), *getattr(ask, "to", ()), getattr(ask, "seat", 0)]
        handles = ()
        match ask:
            case Look() | TurnUp():
                handles = ask.cards
            case Show():
                handles = ask.among
            case Shuffle():
                handles = [card.handle for card in ask.cards if isinstance(card, Down)]
        return (
            not isinstance(ask, NOT_THE_GAMES)
            and not (isinstance(ask, Roll) and 0 in ask.sides)
            and all(seat in self.table.seats for seat in seats)
            and all(handle < len(self.cards) for handle in handles)
        )
