"""The two verifiers, on fresh records of every game and cheat, and on altered and forged ones."""

import json
import os
import subprocess
import tempfile
from functools import cache, partial
from pathlib import Path

from ..chain import read_record
from . import SPECIFICATION, case, outcome
from .forge import Forge, with_checksum
from .scenes import SCENES
from .test_altered import flipped
from .test_stored import assert_agrees

CANNOT = 2
SEEDS = range(1, 13)
WORDS = SPECIFICATION.split("## The check phrase")[1].split("```")[1].split()[1:]


class Waxseal:
    def __init__(self, binary):
        self.binary = binary

    def run(self, folder, *arguments):
        command = [self.binary, "--data-dir", folder, *arguments]
        environment = {**os.environ, "WAXSEAL_NO_MDNS": "1"}
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=600)

    def json(self, folder, *arguments):
        done = self.run(folder, *arguments, "--json")
        assert done.returncode != CANNOT, done.stderr
        return json.loads(done.stdout)

    def games(self):
        with tempfile.TemporaryDirectory() as folder:
            return self.json(folder, "games")

    def verify(self, data):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "game.waxseal")
            path.write_bytes(data)
            return self.json(folder, "verify", path)

    @cache
    def demo(self, game, *flags):
        """A record from the first seed in which the cheat, if any, gets its chance."""
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "game.waxseal")
            for seed in map(str, SEEDS):
                done = self.run(
                    folder, "demo", "--game", game, "--seed", seed, "--out", path, *flags
                )
                if path.exists():
                    return path.read_bytes()
        raise AssertionError(f"no record: {done.stderr}")


def fresh(test, waxseal, verdict, *demo):
    data = waxseal.demo(*demo)
    theirs = waxseal.verify(data)
    test.assertEqual(theirs["verdict"], verdict)
    assert_agrees(test, outcome(data), theirs)
    test.assertEqual(
        theirs["phrase"].split(), [WORDS[b] for b in bytes.fromhex(theirs["head"])[:5]]
    )


def altered(test, waxseal, game):
    data = waxseal.demo(game)
    middle = len(data) // 2
    for changed in (flipped(data, middle), with_checksum(flipped(data[:-32], middle))):
        theirs = waxseal.verify(changed)
        test.assertEqual(theirs["verdict"], "damaged")
        assert_agrees(test, outcome(changed), theirs)


def forged(test, waxseal, game, make):
    # A demo lends its terms, and the state and first asks that the game's rules give them.
    record = read_record(waxseal.demo(game))
    receipts = record.links[2]
    data = make(
        partial(Forge, terms=record.terms, state=receipts.state, opening=receipts.next)
    ).file()
    assert_agrees(test, outcome(data), waxseal.verify(data))


def cases(binary):
    waxseal = Waxseal(binary)
    games = waxseal.games()
    for game in games:
        name = game["id"]
        yield case(name, fresh, waxseal, "fair", name)
        yield case(f"{name}, altered", altered, waxseal, name)
        for cheat in game["cheats"]:
            yield case(f"{name}, {cheat}", fresh, waxseal, "cheated", name, "--cheat", cheat)
    first = games[0]["id"]
    yield case(f"{first}, strict", fresh, waxseal, "fair", first, "--strict")
    for make, *_ in SCENES:
        yield case(make.__name__, forged, waxseal, first, make)
