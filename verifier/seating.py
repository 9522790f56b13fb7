"""The specification's "Ballots": who holds each seat, and how that changes."""

from collections import Counter

from .shapes import Bequest, Receipt, Rekey, Split

MOST_RETURNS = 100


class Seating:
    def __init__(self, table):
        self.table = table
        self.holders = list(table.owners)
        self.ever_held = {machine: self.held_by(machine) for machine in self.present()}
        self.returns: Counter[int] = Counter()

    def present(self):
        return sorted(set(self.holders))

    def held_by(self, machine):
        return {seat for seat, holder in enumerate(self.holders) if holder == machine}

    def chairs(self, but=None):
        return tuple(sorted(self.table.chair(m) for m in self.present() if m != but))

    def keeps_shares(self):
        return not self.table.terms.strict and len(self.present()) >= 3

    def split(self):
        """The asks of a split, or None if this table has none now."""
        return (Split(tuple(self.present())),) if self.keeps_shares() else None

    def receipts(self):
        return (Receipt(self.chairs()),)

    def heir(self, leaver):
        owners, after = self.table.owners, self.table.chair(leaver) + 1
        ring = owners[after:] + owners[:after]
        if self.table.format >= 2:
            present = [owners[chair] for chair in self.chairs()]
            ring = [present[(present.index(leaver) + 1) % len(present)]]
        for machine in ring:
            would_know = self.ever_held[machine] | self.held_by(leaver)
            if machine in self.holders and machine != leaver and len(would_know) < len(owners):
                return machine
        return None

    def may_replace(self, leaver):
        return self.keeps_shares() and leaver in self.holders and self.heir(leaver) is not None

    def replace(self, leaver):
        """Gives the leaver's seats to its heir, and returns the asks of the bequest."""
        heir, estate = self.heir(leaver), sorted(self.held_by(leaver))
        for seat in estate:
            self.holders[seat] = heir
        self.ever_held[heir].update(estate)
        return (Bequest(self.chairs(but=heir), tuple(estate), heir),)

    def may_return(self, machine):
        if self.table.format >= 2 and self.returns[machine] >= MOST_RETURNS:
            return False
        return machine in self.table.owners and machine not in self.holders

    def bring_back(self, machine):
        self.returns[machine] += 1
        for seat, owner in enumerate(self.table.owners):
            if owner == machine:
                self.holders[seat] = machine

    def after_return(self, machine: int) -> tuple:
        """The asks that follow once a machine is back."""
        if self.table.format == 1:
            return self.split()
        return (Rekey(tuple(sorted(self.held_by(machine)))),)
