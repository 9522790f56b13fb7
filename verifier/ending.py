"""The specification's "The ending": reveals, shares and accusations."""

from itertools import groupby

from .chain import MOST_SEATS, require, rises, stub_of
from .encoding import SCALAR, try_decode, u32
from .keys import read_chains
from .primitives import product_holds
from .shapes import EVIDENCE, VOTE, Accusation, AfterStop, Complaint, Failed, Move
from .shapes import Reveal, Revealed, Secret, Share, Stop, Twice, Vote
from .sodium import ORDER, times


def evidence_in(accusation):
    return try_decode(EVIDENCE, accusation.body)


def ends_in_a_stop(links):
    if not links or not isinstance(links[-1].kind, Vote):
        return False
    return isinstance(try_decode(VOTE, links[-1].entries[0].body), Stop)


def opened_seats(table, record, places):
    """Checks the three lists, and returns each seat's `KeyChain` with the secrets that they give."""
    lists = {Accusation: record.accusations, Reveal: record.reveals, Share: record.shares}
    for kind, messages in lists.items():
        signed = all(m.header.kind == kind() and table.is_signed(m) for m in messages)
        require(signed, f"one of the {kind.__name__.lower()}s is not signed as such")
    accusations = [table.id_of(stub_of(message)) for message in record.accusations]
    require(rises(accusations), "the accusations are out of order")
    require(rises(m.header.seat for m in record.reveals), "the reveals are out of order")
    require(
        rises((m.header.seat, m.header.by) for m in record.shares), "the shares are out of order"
    )
    chains, is_stopped = read_chains(table, record.links), ends_in_a_stop(record.links)

    for message in record.reveals:
        seat, reveal = message.header.seat, try_decode(Revealed, message.body)
        is_last = reveal and chains[seat].is_last_secret(reveal.x)
        require(is_last, f"seat {seat} reveals another secret")
        if reveal.reason == AfterStop():
            has_reason = is_stopped and message.header.place == places[-1]
        else:
            has_reason = reveal.reason.id in accusations
        require(has_reason, f"the reason for the reveal of seat {seat} is not in the record")
        chains[seat].give(reveal.x)

    require(is_stopped or accusations or not record.shares, "there are shares, but no stop")
    for seat, messages in groupby(record.shares, lambda message: message.header.seat):
        shares = [try_decode(SCALAR, message.body) for message in messages]
        require(not chains[seat].given, f"seat {seat} has both a reveal and shares")
        adds_up = None not in shares and chains[seat].index_of(sum(shares)) is not None
        require(adds_up, f"the shares of seat {seat} are not its secret")
        chains[seat].give(sum(shares) % ORDER)

    for evidence in map(evidence_in, record.accusations):
        if isinstance(evidence, Secret) and evidence.seat in table.seats:
            chain = chains[evidence.seat]
            chain.give(evidence.x, may_open=chain.is_last_secret(evidence.x))
    return chains


def check_openers(record, state):
    """Checks, at the last place, that reveals and shares come from those who had them."""
    for message in record.reveals:
        seat, by = message.header.seat, message.header.by
        if try_decode(Revealed, message.body).reason == AfterStop():
            require(by == state.seating.holders[seat], f"seat {seat} is not revealed by its holder")
    for message in record.shares:
        seat, by = message.header.seat, message.header.by
        is_kept = times(try_decode(SCALAR, message.body)) == state.split.get(seat, {}).get(by)
        require(is_kept, f"a share of seat {seat} is not the one that its sender was given")
    if state.table.format >= 2:
        for seat, messages in groupby(record.shares, lambda message: message.header.seat):
            is_whole = {message.header.by for message in messages} == set(state.split[seat])
            require(is_whole, f"seat {seat} lacks the share of one of its keepers")


def signed_twice(table, accusation):
    """The header of the two messages that an accusation shows to conflict, or None."""
    match evidence_in(accusation):
        case Twice(first, second) if (
            first.header == second.header
            and isinstance(first.header.kind, (Move, Vote))
            and first.body != second.body
            and table.is_signed_stub(first)
            and table.is_signed_stub(second)
        ):
            return first.header
    return None


def judge(state, accusation):
    """Yields the header and the kind of each lie that an accusation at this place shows."""
    messages = []
    match evidence_in(accusation):
        case Failed(shown):
            messages = shown[:MOST_SEATS]
        case Secret(message=message) if message:
            messages = [message]
        case Complaint() as complaint:
            kind = upheld(state, accusation.header.by, complaint)
            yield (complaint.about.header, kind) if kind else (accusation.header, "false-complaint")
    for message in filter(state.is_expected, messages):
        seat = message.header.seat
        if lie := state.lie_in(seat, state.items_of(seat, message.body)):
            yield message.header, lie.kind


def upheld(state, accuser, complaint):
    """The fault of the message that is complained of, or None if the complaint is false."""
    about, number, shared = complaint.about, complaint.whisper, complaint.shared
    if not state.is_expected(about):
        return None
    items = state.items_of(about.header.seat, about.body)
    if items is None:
        return "malformed"
    whispers = [(item, whisper) for item in items for whisper in item.whispers() + item.parcels()]
    if number >= len(whispers):
        return None
    item, whisper = whispers[number]
    is_proved = product_holds(
        shared, whisper.reader_key, whisper.sender_key, item.ctx + u32(number)
    )
    return whisper.fault(shared.Y) if accuser == whisper.reader and is_proved else None
