"""A second verifier of Waxseal's records, written from `docs/record.md` alone.

It checks all but the games' rules. `audit.audit` is the way in.
"""
