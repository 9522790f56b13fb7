"""The specification's "The verdict"."""

from collections import defaultdict
from dataclasses import dataclass, field

from . import ending
from .chain import Cannot, Damaged, Table, read_record
from .play import State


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
        return audit_record(read_record(data))
    except Damaged as damage:
        return Audit("damaged", reason=str(damage))
    except Cannot as obstacle:
        return Audit(None, reason=str(obstacle))


def audit_record(record):
    table = Table(record.terms)
    places = table.places(record.links)
    state = State(table, ending.opened_seats(table, record, places))
    faults = Faults(table)

    if walk(record, places, state, faults):
        ending.check_openers(record, state)
    for accusation in record.accusations:
        if header := ending.signed_twice(table, accusation):
            faults.note(header, header.place.step, "two-messages")

    is_whole = state.has_ended and len(state.secrets) == len(table.seats) and not record.accusations
    verdict = "cheated" if faults.by_seat else "fair" if is_whole else "incomplete"
    return Audit(verdict, table.id.hex(), places[-1].head.hex(), len(record.links), faults.listed())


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
