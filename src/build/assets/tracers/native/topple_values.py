"""Watches the values of a C or C++ program. It runs inside gdb.

The tokens and the `object` records are those that src/steps/trace/reading.h describes. Going
through gdb's own values is slow, so each type gets a Shape that reads the program's bytes."""
from __future__ import annotations

import itertools
import re
import struct
from typing import Iterable, NamedTuple

import gdb

MOST_CHARACTERS = 256
MOST_OBJECTS = 3000  # behind one variable
MOST_OUTER_ITEMS, MOST_ITEMS, MOST_ROWS, MOST_INNER_ROWS = 1 << 18, 1024, 64, 16
PAGE = 256  # items that are compared at once


def read(address: int, length: int) -> bytes:
    return bytes(gdb.selected_inferior().read_memory(address, length)) if length else b""


def word(data: bytes, offset: int = 0) -> int:
    return int.from_bytes(data[offset:offset + struct.calcsize("P")], "little")


def escape(text: str) -> str:
    return re.sub(r"[\0- %\x7f]", lambda found: f"%{ord(found[0]):02x}", text)


class Contents(NamedTuple):
    length: int
    data: bytes  # of the items that are watched, one after another
    places: range | list[int]  # their addresses


class Shape:
    """How to read a type. This one is for those that are not shown."""
    size = 0
    is_plain = False  # its token depends on its own bytes alone
    is_alias = False  # other variables may change through it

    def token(self, data: bytes, address: int, scan: Scan) -> str:
        return "?"


class Container(Shape):
    """A shape with an identity, which is its address."""
    kind, name = "array", ""
    item: Shape

    def token(self, data: bytes, address: int, scan: Scan) -> str:
        return scan.watch(self, address)

    def most(self, depth: int) -> int:
        if isinstance(self.item, Container) and self.item.kind != "text" or self.item.size > 64:
            return MOST_INNER_ROWS if depth else MOST_ROWS
        return MOST_OUTER_ITEMS if self.item.is_plain and not depth else MOST_ITEMS

    def row(self, start: int, length: int, depth: int) -> Contents:
        if not 0 <= length < 1 << 31:
            raise ValueError("it is not set yet")
        step = self.item.size or 1
        end = start + min(length, self.most(depth)) * step
        # A container within this one is read by itself.
        data = b"" if isinstance(self.item, Container) else read(start, end - start)
        return Contents(length, data, range(start, end, step))

    def fetch(self, address: int, depth: int) -> Contents:
        raise NotImplementedError

    def tokens(self, contents: Contents, start: int, end: int, scan: Scan) -> Iterable[str]:
        size, data = self.item.size, contents.data
        if not self.item.is_plain:
            for index in range(start, end):
                yield self.item.token(data[index * size:][:size], contents.places[index], scan)
            return
        # The expression finds runs of equal items.
        for run in re.finditer(rb"(?s)(.{%d})\1*" % size, data[start * size:end * size]):
            yield self.item.token(run[1], 0, scan)
            if run.end() - run.start() > size:
                yield f"*{(run.end() - run.start()) // size - 1}"


class Watched:
    """A container or an object, and what it was last seen to hold."""

    def __init__(self, shape: Container, address: int, number: int, depth: int) -> None:
        self.shape, self.address, self.number, self.depth = shape, address, number, depth
        self.contents: Contents | None = None
        self.inner: list[Watched] = []


class Objects:
    """All that is watched."""

    def __init__(self, records: list[str]) -> None:
        self.records = records
        self.watched: dict[tuple[int, Shape], Watched] = {}
        self.arrays: dict[tuple[int, Shape], Watched] = {}  # by their first items
        self.tuples: dict[str, str] = {}  # their tokens, by their items
        self.numbers = itertools.count(1)

    def forget(self, watched: Watched) -> None:
        """Its variable is gone, and another may get its address."""
        if self.watched.pop((watched.address, watched.shape), None) and \
                isinstance(watched.shape.item, Container):
            for inner in watched.inner:
                self.forget(inner)

    def changed_items(self, watched: Watched, new: Contents) -> tuple[int, int]:
        old, item = watched.contents, watched.shape.item
        start, end, size = 0, len(new.places), item.size
        if not isinstance(new.places, range):
            return start, end

        def is_same(first: int) -> bool:
            page = slice(first * size, (first + PAGE) * size)
            return bool(old and item.is_plain and old.data[page] == new.data[page])

        while start + PAGE < end and is_same(start):
            start += PAGE
        while old and len(old.data) == len(new.data) and start < end - PAGE and is_same(end - PAGE):
            end -= PAGE
        return start, end

    def refresh(self, watched: Watched) -> None:
        shape, scan = watched.shape, Scan(self, watched.depth + 1)
        try:
            new = shape.fetch(watched.address, watched.depth)
            if new == watched.contents:
                return
            start, end = self.changed_items(watched, new)
            tokens = " ".join(shape.tokens(new, start, end, scan))
        except (gdb.error, ValueError, OverflowError):  # what is not yet set may hold anything
            new, start, end, tokens = Contents(1, b"", []), 0, 0, ""
        if isinstance(new.places, range) and new.places and shape.name != "pointer":
            self.arrays[new.places[0], shape.item] = watched
        watched.contents, watched.inner = new, scan.found
        self.records.append(f"object {watched.number} {shape.kind} {shape.name} {new.length} "
                            f"{start} {len(new.places) - end} {tokens}")

    def follow(self, found: list[Watched], done: set[int]) -> None:
        """Records the changes in all that these lead to."""
        found = list(found)
        for watched in itertools.islice(found, MOST_OBJECTS):
            if watched.number not in done:
                done.add(watched.number)
                self.refresh(watched)
                found += watched.inner


class Scan:
    """Gathers what can change in the values whose tokens are being made."""

    def __init__(self, objects: Objects, depth: int) -> None:
        self.objects, self.depth = objects, depth
        self.found: list[Watched] = []

    def watch(self, shape: Container, address: int) -> str:
        known = self.objects.watched
        if (address, shape) not in known:
            known[address, shape] = Watched(shape, address, next(self.objects.numbers), self.depth)
        return self.add(known[address, shape])

    def add(self, watched: Watched) -> str:
        self.found.append(watched)
        return f"@{watched.number}"

    def tuple_token(self, text: str) -> str:
        objects = self.objects
        if text not in objects.tuples:
            number = next(objects.numbers)
            objects.tuples[text] = f"@{number}"
            objects.records.append(f"object {number} {text}")
        return objects.tuples[text]
