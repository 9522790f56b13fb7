"""ristretto255 and ed25519, from libsodium. A point is 32 bytes, and a scalar is an int."""

import ctypes
import ctypes.util
from functools import reduce

ORDER = 2**252 + 27742317777372353535851937790883648493
IDENTITY = bytes(32)
_EDWARDS_IDENTITY = b"\1" + bytes(31)
_USUAL_NAMES = (
    "libsodium.so.23",
    "libsodium.so.26",
    "libsodium.so",
    "libsodium.dylib",
    "/opt/homebrew/lib/libsodium.dylib",
    "libsodium.dll",
)


def _load():
    for name in filter(None, (ctypes.util.find_library("sodium"), *_USUAL_NAMES)):
        try:
            library = ctypes.CDLL(name)
        except OSError:
            continue
        if hasattr(library, "crypto_core_ristretto255_add") and library.sodium_init() >= 0:
            return library
    raise ImportError("libsodium 1.0.18 or later was not found")


_sodium = _load()


def _point_from(function, *arguments):
    """What `function` writes to its first argument, or None if it fails."""
    out = ctypes.create_string_buffer(32)
    return out.raw if function(out, *arguments) == 0 else None


def is_point(data):
    # libsodium 1.0.18 overlooks the top bit, which RFC 9496 wants clear.
    return data[31] < 0x80 and _sodium.crypto_core_ristretto255_is_valid_point(data) == 1


def point_from_hash(digest):
    return _point_from(_sodium.crypto_core_ristretto255_from_hash, digest)


def add(*points):
    def plus(p, q):
        return _point_from(_sodium.crypto_core_ristretto255_add, p, q)

    return reduce(plus, points) if points else IDENTITY


def subtract(p, q):
    return _point_from(_sodium.crypto_core_ristretto255_sub, p, q)


def times(scalar, point=None):
    """`scalar` times a valid point, which is by default the generator."""
    factor = (scalar % ORDER).to_bytes(32, "little")
    if point is None:
        product = _point_from(_sodium.crypto_scalarmult_ristretto255_base, factor)
    else:
        product = _point_from(_sodium.crypto_scalarmult_ristretto255, factor, point)
    # libsodium calls it a failure when the product is the identity.
    return product or IDENTITY


def weighted_sum(scalars, points):
    return add(*map(times, scalars, points))


def is_signing_key(key):
    """Whether an ed25519 key is canonical and not of small order.

    libsodium's own test asks for more: that the key is in the subgroup of prime order.
    """
    if _point_from(_sodium.crypto_core_ed25519_add, key, _EDWARDS_IDENTITY) != key:
        return False
    for _ in range(3):
        key = _point_from(_sodium.crypto_core_ed25519_add, key, key)
    return key != _EDWARDS_IDENTITY


def signature_holds(signature, message, key):
    size = ctypes.c_ulonglong(len(message))
    return _sodium.crypto_sign_ed25519_verify_detached(signature, message, size, key) == 0
