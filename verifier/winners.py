"""The specification's rule on winners, as far as it goes without a game's rules."""

from collections.abc import Collection

from .seating import Seating


def eligible_seats(seating: Seating, unopened: Collection[int]) -> list[int]:
    """The seats whose own machine never held a seat that is unopened."""
    return [
        seat
        for seat, owner in enumerate(seating.table.owners)
        if seating.ever_held[owner].isdisjoint(unopened)
    ]
