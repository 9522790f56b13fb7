"""The command: `python3 -m verifier [--json] FILE...`."""

import argparse
import json
import os
import sys
from dataclasses import asdict

CANNOT = 2
# From the worst result to the best.
EXIT_CODES = {"cheated": 1, "damaged": 4, None: CANNOT, "incomplete": 3, "fair": 0}

try:
    from .audit import Audit, audit
    from .chain import LARGEST_FILE
except ImportError as missing:
    print(f"verifier: {missing}. Install libsodium and verifier/requirements.txt.", file=sys.stderr)
    sys.exit(CANNOT)

VERDICTS = {
    "fair": "fair, as far as can be told without the game's rules",
    "cheated": "cheated",
    "incomplete": "incomplete: no lie was found, but it did not end with every seat opened",
    "damaged": "damaged",
    None: "cannot be judged",
}
LIES = {
    "malformed": "sent a message of the wrong form",
    "false-key": "gave a key without proof that it knows the secret",
    "false-dice-share": "gave another share of a roll than it had committed to",
    "illegal-move": "chose an option that was not offered",
    "changed-move": "opened another move than it had sealed",
    "false-shuffle": "shuffled without a valid proof",
    "false-share": "gave a false share of a card",
    "false-show": "showed a card that it might not show",
    "false-split": "gave a false share of a seat's secret",
    "false-complaint": "made a complaint that does not hold",
    "not-derived": "sent something that does not follow from its secret",
    "two-messages": "signed two different messages for one place",
}


def audit_file(path):
    try:
        with open(path, "rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        return Audit(None, reason=error.strerror)
    return audit(data)


def in_words(path, found):
    name = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in path)
    lines = [": ".join(filter(None, (name, VERDICTS[found.verdict], found.reason)))]
    lines += [f"  seat {f.seat} {LIES[f.kind]} at step {f.step} ({f.kind})" for f in found.faults]
    if found.table:
        lines += [f"  table {found.table}", f"  head  {found.head}", f"  steps {found.steps}"]
        lines += [f"  format {found.format}", f"  check phrase: {found.long_phrase}"]
    return "\n".join(lines)


def say(text):
    try:
        print(text, flush=True)
    except BrokenPipeError:
        # The reader has left, and the exit code is still owed.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main():
    parser = argparse.ArgumentParser(
        prog="python3 -m verifier",
        description="Checks Waxseal records, in all but the games' rules.",
        epilog="Exits with the worst of: 1 cheated, 4 damaged, 2 cannot, 3 incomplete, 0 fair.",
    )
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print an object, or a list of them")
    arguments = parser.parse_args()
    sys.stdout.reconfigure(errors="backslashreplace")

    results = [(path, audit_file(path)) for path in arguments.files]
    if arguments.json:
        objects = [{"file": path, **asdict(found)} for path, found in results]
        say(json.dumps(objects if len(objects) > 1 else objects[0], indent=2))
    else:
        say("\n".join(in_words(path, found) for path, found in results))
    verdicts = {found.verdict for _, found in results}
    return next(code for verdict, code in EXIT_CODES.items() if verdict in verdicts)


if __name__ == "__main__":
    sys.exit(main())
