"""The test vectors, read from the specification itself."""

import re
import unittest
from itertools import count

from ..encoding import BYTES, POINT, SCALAR, U16, U32, decode, list_of, little, try_decode, u32
from ..primitives import D, Ds, H, Hp, Hs, known_holds, labelled, product_holds, unlock
from ..shapes import Known, Product
from ..sodium import ORDER, is_signing_key, times
from . import SPECIFICATION

X, V = 7, u32(1000)


def vector(title):
    lines = re.search(rf"^{re.escape(title)}.*\n((?:    [0-9a-f]+\n)+)", SPECIFICATION, re.M)
    return bytes.fromhex(lines[1])


class Vectors(unittest.TestCase):
    def test_hashes(self):
        self.assertEqual(labelled("test", V), vector('enc("waxseal/1", "test", v)'))
        self.assertEqual(H("test", V), vector('H("test", v)'))
        self.assertEqual(Hs("test", V), little(vector('Hs("test", v)')))
        self.assertEqual(Hp("face", u32(3)), vector("P = "))

    def test_derivations(self):
        self.assertEqual(D(X, 32, "test", V), vector('D(x, 32, "test", v)'))
        self.assertEqual(Ds(X, "test", V), little(vector('Ds(x, "test", v)')))

    def test_lock(self):
        locked = decode(BYTES, vector("enc(Lock("))
        self.assertEqual(unlock(D(X, 32, "test", V), locked, U32), 1000)
        self.assertIsNone(unlock(bytes(32), locked, U32))

    def test_proof_of_knowledge(self):
        proof = decode(Known, vector("a Known"))
        self.assertEqual(proof.X, times(X))
        self.assertTrue(known_holds(proof, V))
        self.assertFalse(known_holds(proof, u32(1001)))
        self.assertFalse(known_holds(Known(times(0), times(1), 1), V))

    def test_proof_of_a_product(self):
        proof, P = decode(Product, vector("a Product")), vector("P = ")
        self.assertEqual(proof.Y, times(X, P))
        self.assertTrue(product_holds(proof, times(X), P, V))
        self.assertFalse(product_holds(proof, times(X), P, u32(1001)))

    def test_roll(self):
        """Only a game needs the numbers that were rolled, so the verifier has no code for them."""
        seed = H("roll", b"\1" * 32, u32(0), u32(2), b"\2" * 32, b"\3" * 32)
        draws = (little(H("draw", seed, u32(i))[:4]) for i in count())
        numbers = [next(d for d in draws if d < m * (2**32 // m)) % m for m in (6, 6, 200)]
        self.assertEqual(list_of(U32).write(numbers), vector("enc(roll 0"))

    def test_a_value_has_one_encoding(self):
        for codec, data in [
            (U32, b"\xfb\xfa\0"),
            (U32, b"\xfc\xff\xff\0\0"),
            (U32, b"\xfd\0\0\1\0"),
            (U32, b"\0\0"),
            (U16, u32(2**16)),
            (SCALAR, ORDER.to_bytes(32, "little")),
            (POINT, b"\1" + bytes(31)),
            (POINT, times(1)[:31] + bytes([times(1)[31] | 0x80])),
        ]:
            with self.subTest(data.hex()):
                self.assertIsNone(try_decode(codec, data))

    def test_weak_signing_keys(self):
        p, generator = 2**255 - 19, bytes.fromhex("58" + "66" * 31)
        self.assertTrue(is_signing_key(generator))
        self.assertTrue(is_signing_key((3).to_bytes(32, "little")))
        for y in (0, 1, p - 1, 2, p + 3):  # of small order, off the curve, and not canonical
            with self.subTest(y):
                self.assertFalse(is_signing_key(y.to_bytes(32, "little")))
