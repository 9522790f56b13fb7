"""The specification's "The verdict"."""

from collections import defaultdict
from dataclasses import dataclass, field

from . import ending
from .chain import Cannot, Damaged, Table, format_of, read_record
from .phrase import long_phrase
from .play import State
from .winners import eligible_seats


@dataclass(frozen=True)
class Fault:
    seat: int
    step: int
    kind: str


@dataclass
class Audit:
    """`verdict` is None if the file could not be judged. `reason` explains that, or damage."""

    verdict: str | None
    table: str | None = None
    head: str | None = None
    steps: int | None = None
    faults: list[Fault] = field(default_factory=list)
    reason: str | None = None
    format: int | None = None
    long_phrase: str | None = None
    unopened: list[int] = field(default_factory=list)
    may_win: list[int] = field(default_factory=list)  # the seats that win if the game says so


class Faults:
    """The first fault under each seat."""

    def __init__(self, table):
        self.table, self.by_seat = table, {}

    def note(self, sender, step, kind):
        """`sender` is the header or the entry of the message at fault."""
        is_own = self.table.owners[sender.seat] == sender.by
        seat = sender.seat if is_own else self.table.chair(sender.by)
        if seat not in self.by_seat or step < self.by_seat[seat].step:
            self.by_seat[seat] = Fault(seat, step, kind)

    def listed(self):
        return sorted(self.by_seat.values(), key=lambda fault: (fault.step, fault.seat))


def audit(data):
    """Judges the bytes of a file."""
    try:
        return audit_record(read_record(data), format_of(data))
    except Damaged as damage:
        return Audit("damaged", reason=str(damage))
    except Cannot as obstacle:
        return Audit(None, reason=str(obstacle))


def audit_record(record, version):
    table = Table(record.terms, version)
    places = table.places(record.links)
    chains = ending.opened_seats(table, record, places)
    state = State(table, chains)
    faults = Faults(table)

    if walk(record, places, state, faults):
        ending.check_openers(record, state)
    for accusation in record.accusations:
        if header := ending.signed_twice(table, accusation):
            faults.note(header, header.place.step, "two-messages")

    unopened = [seat for seat in table.seats if not chains[seat].is_opened]
    has_winners = state.has_ended and not faults.by_seat
    is_whole = state.has_ended and not unopened and not record.accusations
    verdict = "cheated" if faults.by_seat else "fair" if is_whole else "incomplete"
    return Audit(
        verdict,
        table.id.hex(),
        places[-1].head.hex(),
        len(record.links),
        faults.listed(),
        format=version,
        long_phrase=long_phrase(places[-1].head),
        unopened=unopened,
        may_win=eligible_seats(state.seating, unopened) if has_winners else [],
    )


def walk(record, places, state, faults):
    """Goes through the links and their accusations. False if a plain lie ends the walk early."""
    accusations = defaultdict(list)
    for accusation in record.accusations:
        accusations[accusation.header.place].append(accusation)

    def blame(sender, kind):
        faults.note(sender, state.place.step, kind)

    for step, place in enumerate(places):
        for accusation in accusations.get(place, ()):
            for header, kind in ending.judge(state, accusation):
                blame(header, kind)
        if step < len(record.links) and not state.follow(
            record.links[step], places[step + 1], blame
        ):
            return False
    return True
