"""The specification's "Encoding". A codec has `read(reader)`, and `write(value)` for its bytes."""

from dataclasses import dataclass, fields
from typing import Callable

from . import sodium

# An entry of one byte can cost a hundred in Python, so the file's size alone is too weak a bound.
MOST_ENTRIES = 1_000_000


class Undecodable(Exception):
    """The bytes are not the one encoding of a value."""


class TooManyEntries(Exception):
    """The lists of one value have more than `MOST_ENTRIES` entries in all."""


class Reader:
    def __init__(self, data):
        self.data = data
        self.offset = 0
        self.entries = 0

    def require(self, condition, otherwise):
        if not condition:
            raise Undecodable(f"{otherwise}, {self.offset} bytes in")

    def require_room(self, size):
        self.require(self.offset + size <= len(self.data), "it ends too soon")

    def take(self, size):
        self.require_room(size)
        self.offset += size
        return self.data[self.offset - size : self.offset]


@dataclass(frozen=True)
class Codec:
    read: Callable
    write: Callable


def decode(codec, data):
    reader = Reader(data)
    value = codec.read(reader)
    reader.require(reader.offset == len(data), "bytes are left over")
    return value


def try_decode(codec, data):
    """The value, or None if there is none."""
    try:
        return decode(codec, data)
    except Undecodable:
        return None


def u8(number):
    return bytes([number])


def u32(number):
    if number < 251:
        return u8(number)
    if number < 2**16:
        return b"\xfb" + number.to_bytes(2, "little")
    return b"\xfc" + number.to_bytes(4, "little")


def little(data):
    return int.from_bytes(data, "little")


def _read_u32(reader):
    first = reader.take(1)
    if first[0] < 251:
        return first[0]
    rest = reader.take(2 if first == b"\xfb" else 4)
    reader.require(u32(little(rest)) == first + rest, "a number is not in its shortest form")
    return little(rest)


def _read_text(reader):
    try:
        return BYTES.read(reader).decode()
    except UnicodeDecodeError:
        raise Undecodable(f"a text is not UTF-8, {reader.offset} bytes in") from None


def fixed(size):
    return Codec(lambda reader: reader.take(size), bytes)


def fixed_number(size):
    return Codec(lambda reader: little(reader.take(size)), lambda n: n.to_bytes(size, "little"))


def only(codec, is_allowed, otherwise):
    def read(reader):
        value = codec.read(reader)
        reader.require(is_allowed(value), otherwise)
        return value

    return Codec(read, codec.write)


def below(limit):
    return only(U32, lambda number: number < limit, "a number is out of range")


def list_of(codec):
    def read(reader):
        count = U32.read(reader)
        reader.require_room(count)
        reader.entries += count
        if reader.entries > MOST_ENTRIES:
            raise TooManyEntries
        return tuple(codec.read(reader) for _ in range(count))

    return Codec(read, lambda values: u32(len(values)) + b"".join(map(codec.write, values)))


def option(codec):
    return Codec(
        lambda reader: codec.read(reader) if BOOL.read(reader) else None,
        lambda value: b"\0" if value is None else b"\1" + codec.write(value),
    )


def struct(cls):
    """Makes a class whose fields are annotated with codecs into a dataclass that is a codec."""
    cls = dataclass(frozen=True, slots=True)(cls)
    parts = [(field.name, field.type) for field in fields(cls)]
    cls.read = lambda reader: cls(*[codec.read(reader) for _, codec in parts])
    cls.write = lambda value: b"".join(codec.write(getattr(value, name)) for name, codec in parts)
    return cls


def choice(*variants):
    """A choice between structs, which are numbered from 0."""
    number = below(len(variants))
    return Codec(
        lambda reader: variants[number.read(reader)].read(reader),
        lambda value: u32(variants.index(type(value))) + value.write(),
    )


U8 = fixed_number(1)
U32 = Codec(_read_u32, u32)
U16 = below(2**16)
BOOL = below(2)
BYTES = Codec(lambda reader: reader.take(U32.read(reader)), lambda data: u32(len(data)) + data)
TEXT = Codec(_read_text, lambda text: BYTES.write(text.encode()))
DIGEST = fixed(32)
POINT = only(fixed(32), sodium.is_point, "a point is not canonical")
SCALAR = only(fixed_number(32), lambda scalar: scalar < sodium.ORDER, "a scalar is too large")
