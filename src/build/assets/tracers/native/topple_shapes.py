"""The shapes of the types of C and of libstdc++. It runs inside gdb."""
from __future__ import annotations

import functools
import itertools
import re
import struct
from typing import Iterable, Iterator, NamedTuple

import gdb

from topple_values import (MOST_CHARACTERS, Container, Contents, Scan, Shape, escape, read, word)

WORD = struct.calcsize("P")
ADAPTERS = {"queue": "queue", "stack": "stack", "priority_queue": "heap"}
LINKED = {"deque": "queue", "list": "queue", "set": "set", "multiset": "set", "map": "map",
          "unordered_set": "set", "unordered_map": "map", "multimap": "map"}


class Integer(Shape):
    is_plain = True

    def __init__(self, kind: gdb.Type) -> None:
        self.signed = int(gdb.Value(-1).cast(kind)) < 0
        self.prefix = "c" if kind.name == "char" else "" if self.signed or kind.sizeof < 4 else "u"

    def token(self, data: bytes, address: int, scan: Scan) -> str:
        return f"{self.prefix}{int.from_bytes(data, 'little', signed=self.signed)}"


class Boolean(Shape):
    is_plain, size = True, 1

    def token(self, data: bytes, address: int, scan: Scan) -> str:
        return ("ffalse", "ttrue")[data[0]] if data[0] < 2 else f"o{data[0]}"


class Real(Shape):
    """With the fewest digits that tell it from every other of its type."""
    is_plain = True

    def __init__(self, kind: gdb.Type) -> None:
        self.type = kind

    def token(self, data: bytes, address: int, scan: Scan) -> str:
        if self.size == 8:
            return f"r{struct.unpack('d', data)[0]!r}"
        if self.size != 4:
            wide = gdb.Value(data, self.type)  # type: ignore  # the stubs lack this form
            return f"o{escape(str(wide))}"
        texts = (f"{struct.unpack('f', data)[0]:.{digits}g}" for digits in range(6, 10))
        return "o" + next((text for text in texts if abs(float(text)) < 3.4e38 and
                           struct.pack("f", float(text)) == data), str(struct.unpack("f", data)[0]))


class SmallBitset(Shape):
    is_plain = True

    def __init__(self, count: int) -> None:
        self.count = count

    def token(self, data: bytes, address: int, scan: Scan) -> str:
        return f"o{int.from_bytes(data, 'little'):0{self.count}b}"


class Array(Container):
    def __init__(self, item: Shape, count: int, name: str = "array") -> None:
        self.item, self.count, self.name = item, count, name
        self.kind = "text" if getattr(item, "prefix", "") == "c" else "array"

    def fetch(self, address: int, depth: int) -> Contents:
        return self.row(address, self.count, depth)


class Vector(Container):
    """It starts with pointers to its first item, and past its last."""

    def __init__(self, item: Shape) -> None:
        self.item = item

    def fetch(self, address: int, depth: int) -> Contents:
        data = read(address, 2 * WORD)
        return self.row(word(data), (word(data, WORD) - word(data)) // (self.item.size or 1), depth)


class String(Vector):
    """It starts with a pointer to its first character, and its length."""
    kind = "text"

    def fetch(self, address: int, depth: int) -> Contents:
        data = read(address, 2 * WORD)
        return self.row(word(data), word(data, WORD), depth)


class Bits(Container):
    """A long bitset; or without a count, a vector<bool>."""
    item = Boolean()

    def __init__(self, count: int = 0) -> None:
        self.count = count

    def fetch(self, address: int, depth: int) -> Contents:
        count = self.count
        if not count:
            address, _, last, extra = struct.unpack("PIPI", read(address, struct.calcsize("PIPI")))
            count = (last - address) * 8 + extra
        if not 0 <= count < 1 << 40:
            raise ValueError("it is not set yet")
        held = min(count, self.most(depth))
        bits = f"{int.from_bytes(read(address, (held + 7) // 8), 'little'):0{held}b}"[::-1][:held]
        data = bits.encode().translate(bytes.maketrans(b"01", b"\0\1"))
        return Contents(count, data, range(held))


class Linked(Container):
    """A container whose items are found by the printer that comes with the C++ library."""

    def __init__(self, kind: gdb.Type, is_map: bool) -> None:
        self.pointer = kind.pointer()
        self.item = shape_of(kind.template_argument(1 if is_map else 0))
        self.key = shape_of(kind.template_argument(0)) if is_map else None

    def shapes(self) -> Iterator[Shape]:
        return itertools.cycle([self.key, self.item] if self.key else [self.item])

    def fetch(self, address: int, depth: int) -> Contents:
        printer = gdb.default_visualizer(gdb.Value(address).cast(self.pointer).dereference())
        counted = re.search(r"with (\d+) element", str(printer.to_string())) if printer else None
        if not printer or not hasattr(printer, "children"):
            raise ValueError("the library has no printers")
        parts = 2 if self.key else 1
        most = self.most(1 if self.item.is_plain else depth)
        children = itertools.islice(printer.children(), most * parts)
        places = [int(value.address) for _, value in children]
        data = b"".join(read(place, shape.size) for place, shape in zip(places, self.shapes()))
        return Contents(int(counted[1]) if counted else len(places) // parts, data, places)

    def tokens(self, contents: Contents, start: int, end: int, scan: Scan) -> Iterable[str]:
        offset = 0
        for place, shape in zip(contents.places, self.shapes()):
            yield shape.token(contents.data[offset:offset + shape.size], place, scan)
            offset += shape.size


class Field(NamedTuple):
    name: str
    offset: int
    shape: Shape

    def token(self, data: bytes, address: int, scan: Scan) -> str:
        return self.shape.token(data[self.offset:self.offset + self.shape.size],
                                address + self.offset, scan)


def fields_of(kind: gdb.Type, base: int = 0) -> Iterator[Field]:
    """A lambda's fields are its captures, with two underscores in front."""
    for field in kind.strip_typedefs().fields():
        if getattr(field, "bitpos", None) is None or not field.type or field.bitsize:
            continue
        offset = base + (field.bitpos or 0) // 8
        if field.is_base_class:
            yield from fields_of(field.type, offset)
        elif field.name and not field.name.startswith("_vptr"):
            yield Field(field.name.lstrip("_") or field.name, offset, shape_of(field.type))


class Record(Shape):
    """A pair, a tuple, or a struct within a container: a value with no identity."""

    def __init__(self, fields: list[Field], name: str) -> None:
        self.fields, self.name = fields, name
        self.is_plain = all(field.shape.is_plain for field in fields)

    @functools.cached_property
    def as_object(self) -> Shape:
        return self if self.name in ("pair", "tuple") else Object(self)

    def field_tokens(self, data: bytes, address: int, scan: Scan) -> Iterator[str]:
        for field in self.fields:
            if self.name not in ("pair", "tuple"):
                yield field.name
            yield field.token(data, address, scan)

    def token(self, data: bytes, address: int, scan: Scan) -> str:
        kind = "tuple" if self.name in ("pair", "tuple") else "record"
        items = " ".join(self.field_tokens(data, address, scan))
        return scan.tuple_token(f"{kind} {self.name} {len(self.fields)} 0 0 {items}")


class Object(Container):
    """A struct that is a variable, or that a pointer leads to."""
    kind, item = "object", Shape()

    def __init__(self, record: Record) -> None:
        self.record, self.name = record, record.name

    def fetch(self, address: int, depth: int) -> Contents:
        ends = [field.offset + field.shape.size for field in self.record.fields
                if not isinstance(field.shape, Container)]
        return Contents(len(self.record.fields), read(address, max(ends, default=0)), [address])

    def tokens(self, contents: Contents, start: int, end: int, scan: Scan) -> Iterable[str]:
        scan.depth = min(scan.depth - 1, 1)  # an array in a struct is as good as a variable
        return self.record.field_tokens(contents.data, contents.places[0], scan)


def block_size(address: int) -> int:
    """Of what the program has lately allocated there, or 0."""
    table = gdb.lookup_global_symbol("topple_blocks")
    assert table
    blocks = read(int(table.value().address), table.value().type.sizeof)
    return max((size for start, size in struct.iter_unpack("PN", blocks) if start == address),
               default=0)


@functools.lru_cache(maxsize=None)
def array_of(item: Shape, count: int, name: str) -> Array:
    return Array(item, count, name)


class Pointer(Shape):
    is_alias = True

    def __init__(self, target: gdb.Type, skip: int = 0) -> None:
        self.target_type, self.skip = target, skip

    @functools.cached_property
    def target(self) -> Shape:
        return shape_of(self.target_type)

    def token(self, data: bytes, address: int, scan: Scan) -> str:
        address, target = word(data) + self.skip, self.target
        if not word(data):
            return "nNULL"
        if type(target) is Shape:
            return "?"
        block, known = block_size(address), scan.objects.arrays.get((address, target))
        if block >= target.size * (2 if isinstance(target, Record) else 1) > 0:
            return scan.watch(array_of(target, block // target.size, "array"), address)
        if known and not isinstance(target, Record):
            return scan.add(known)
        if getattr(target, "prefix", "") == "c":
            text = read(address, MOST_CHARACTERS + 1).split(b"\0")[0]
            return scan.watch(array_of(target, len(text) + 1, "pointer"), address)
        if isinstance(target, Record) and target.as_object is not target:
            return target.as_object.token(b"", address, scan)
        return scan.watch(array_of(target, 1, "pointer"), address)


class Reference(Pointer):
    def token(self, data: bytes, address: int, scan: Scan) -> str:
        target = as_variable(self.target)
        held = b"" if isinstance(target, Container) else read(word(data), target.size)
        return target.token(held, word(data), scan)


def as_variable(shape: Shape) -> Shape:
    return shape.as_object if isinstance(shape, Record) else shape


def library_shape(kind: gdb.Type, name: str) -> Shape:
    if name in ADAPTERS:
        inner = make_shape(kind["c"].type.strip_typedefs())  # type: ignore
        if isinstance(inner, Container):
            inner.kind = ADAPTERS[name]
        return inner
    if name in LINKED:
        linked = Linked(kind, LINKED[name] == "map")
        linked.kind = LINKED[name]
        return linked
    if name in ("pair", "tuple"):
        fields = list(fields_of(kind))
        return Record(fields[::-1] if name == "tuple" else fields, name)
    if name == "array":
        return make_shape(kind.fields()[0].type.strip_typedefs())
    if name == "bitset":
        count = int(kind.template_argument(0))  # type: ignore
        return SmallBitset(count) if count <= 64 else Bits(count)
    if name == "vector":
        item = shape_of(kind.template_argument(0))
        return Bits() if isinstance(item, Boolean) else Vector(item)
    if name == "basic_string" and "__cxx11" in str(kind):
        return String(shape_of(kind.template_argument(0)))
    if name in ("_List_iterator", "_List_const_iterator"):  # the item follows two links
        return Pointer(kind.template_argument(0), 2 * WORD)
    unknown = Shape()
    unknown.is_alias = "iterator" in name or name == "function"
    return unknown


def make_shape(kind: gdb.Type) -> Shape:
    name = re.sub(r".*::", "", (kind.name or "struct").split("<")[0]) or "lambda"
    if kind.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_ENUM):
        return Integer(kind)
    if kind.code == gdb.TYPE_CODE_BOOL:
        return Boolean()
    if kind.code == gdb.TYPE_CODE_FLT:
        return Real(kind)
    if kind.code == gdb.TYPE_CODE_PTR:
        return Pointer(kind.target())
    if kind.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
        return Reference(kind.target())
    if kind.code == gdb.TYPE_CODE_ARRAY:
        item = shape_of(kind.target())
        return Array(item, kind.sizeof // (item.size or 1))
    if kind.code != gdb.TYPE_CODE_STRUCT or name == "_IO_FILE":
        return Shape()
    if not (kind.name or "").startswith(("std::", "__gnu_")):
        return Record(list(fields_of(kind)), escape(name))
    shape = library_shape(kind, name)
    if isinstance(shape, Container):
        shape.name = "string" if name == "basic_string" else name
    return shape


shapes: dict[tuple[str, int], Shape] = {}


def shape_of(kind: gdb.Type) -> Shape:
    kind = kind.strip_typedefs().unqualified()
    key = (str(kind).replace("const ", ""), kind.sizeof)
    if key not in shapes or "{...}" in key[0]:  # a struct with no name may be any
        try:
            shapes[key] = make_shape(kind)
        except (gdb.error, RuntimeError, KeyError):  # the compiler has left its details out
            shapes[key] = Shape()
        shapes[key].size = kind.sizeof
    return shapes[key]
