"""The command, as a process."""

import json
import subprocess
import sys
import unittest

from . import FIELDS, RECORDS, ROOT, outcome, stored

FAIR, CHEATED, INCOMPLETE = (
    RECORDS / f"pocket-{name}.waxseal" for name in ("eventful", "false-key", "unopened")
)
DAMAGED, MISSING = RECORDS / "verdicts.json", RECORDS / "no\x1b[2J\nfile"


def run(*arguments):
    command = [sys.executable, "-m", "verifier", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)


class Command(unittest.TestCase):
    def test_words_and_exit_codes(self):
        for path, code, words in [
            (FAIR, 0, ": fair"),
            (CHEATED, 1, "seat 1 gave a key without proof"),
            (MISSING, 2, "no\\x1b[2J\\nfile: cannot be judged"),
            (INCOMPLETE, 3, ": incomplete"),
            (DAMAGED, 4, ": damaged: it is not a record"),
        ]:
            with self.subTest(code):
                done = run(path)
                self.assertEqual((done.returncode, done.stderr), (code, ""))
                self.assertIn(words, done.stdout)

    def test_json(self):
        printed = json.loads(run("--json", CHEATED).stdout)
        self.assertEqual({name: printed[name] for name in FIELDS}, outcome(stored(CHEATED.stem)))

    def test_several_files_give_the_worst(self):
        done = run("--json", FAIR, DAMAGED, RECORDS)
        verdicts = [found["verdict"] for found in json.loads(done.stdout)]
        self.assertEqual((done.returncode, verdicts), (4, ["fair", "damaged", None]))
