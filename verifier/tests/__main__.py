"""Runs the tests, and with the path of a `waxseal` binary the comparison too."""

import sys
import unittest

from . import comparison, test_altered, test_command, test_forged, test_stored, test_vectors
from . import comparison_format_2, test_format_2

modules = [test_vectors, test_stored, test_altered, test_forged, test_command, test_format_2]
suite = unittest.TestSuite(map(unittest.defaultTestLoader.loadTestsFromModule, modules))
if len(sys.argv) > 1:
    suite.addTests(comparison.cases(sys.argv[1]))
    suite.addTests(comparison_format_2.cases(sys.argv[1]))
result = unittest.TextTestRunner(stream=sys.stdout).run(suite)
failed = {getattr(test, "test_case", test) for test, _ in result.failures + result.errors}
print(f"{result.testsRun - len(failed)} passed, {len(failed)} failed")
sys.exit(not result.wasSuccessful())
