"""The specification's "Primitives". The values `v` come already encoded."""

import hashlib
import hmac

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCMSIV

from .encoding import TEXT, little, try_decode
from .sodium import IDENTITY, ORDER, add, point_from_hash, times

TAG_SIZE = 16
NONCE = bytes(12)


def SHA(data):
    return hashlib.sha256(data).digest()


def labelled(label, *v):
    return b"".join((TEXT.write("waxseal/1"), TEXT.write(label), *v))


def H(label, *v):
    return SHA(labelled(label, *v))


def Hs(label, *v):
    return little(hashlib.sha512(labelled(label, *v)).digest()) % ORDER


def Hp(label, *v):
    return point_from_hash(hashlib.sha512(labelled(label, *v)).digest())


def D(k, size, purpose, *v):
    """HKDF (RFC 5869) from a scalar or a point, for up to 64 bytes."""
    material = k.to_bytes(32, "little") if isinstance(k, int) else k
    key, info = hmac.digest(bytes(32), material, "sha256"), H(purpose, *v)
    first = hmac.digest(key, info + b"\1", "sha256")
    return (first + hmac.digest(key, first + info + b"\2", "sha256"))[:size]


def Ds(k, purpose, *v):
    return little(D(k, 64, purpose, *v)) % ORDER


def unlock(key, locked, codec):
    """The value that is locked, or None if it does not decrypt or does not decode."""
    try:
        return try_decode(codec, AESGCMSIV(key).decrypt(NONCE, locked, None))
    except InvalidTag:
        return None


def known_holds(proof, context):
    c = Hs("knowledge", context, proof.X, proof.R)
    return proof.X != IDENTITY and times(proof.s) == add(proof.R, times(c, proof.X))


def product_holds(proof, X, P, context):
    c = Hs("product", context, X, P, proof.Y, proof.A, proof.B)
    fits_key = times(proof.s) == add(proof.A, times(c, X))
    return fits_key and times(proof.s, P) == add(proof.B, times(c, proof.Y))
