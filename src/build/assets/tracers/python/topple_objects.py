"""Watches the values of a Python solution, and runs none of its code to do it.

The tokens and the `object` records are those that src/steps/trace/reading.h describes."""
from __future__ import annotations

import collections
import io
import itertools
import operator
import re
from typing import Any, Iterable

MOST_CHARACTERS = 256
MOST_OBJECTS = 3000  # behind one variable
MOST_OUTER_ITEMS, MOST_ITEMS, MOST_ROWS, MOST_INNER_ROWS = 1 << 18, 1024, 128, 32
LONGEST_TUPLE = 16  # a longer one is watched like a list
PAGE = 256  # items that are compared at once
OWN_MODULES = ("__main__", "solution")
KINDS = ((list, "array"), (collections.deque, "queue"), (dict, "map"), (set, "set"),
         (frozenset, "set"), (tuple, "array"), (bytearray, "array"), (io.StringIO, "text"))
PLAIN = frozenset((int, bool, float, str, type(None)))


def escape(text: str) -> str:
    return re.sub(r"[\0- %\x7f]", lambda found: f"%{ord(found[0]):02x}", text)


def plain_token(value: Any) -> str:
    """Gives "" for what has parts, or is not worth showing."""
    kind = type(value)
    if kind is int:
        bits = value.bit_length()
        return str(value) if bits <= 3 * MOST_CHARACTERS else f"o({bits}%20bits)"
    if kind is str:
        return ('"' if len(value) <= MOST_CHARACTERS else "'") + escape(value[:MOST_CHARACTERS])
    if kind is bool:
        return "tTrue" if value else "fFalse"
    if kind is float:
        return f"r{value!r}"
    if value is None:
        return "nNone"
    if kind in (complex, range, bytes) or kind.__module__ in ("decimal", "fractions"):
        text = str(value)
        return "o" + escape(text[:MOST_CHARACTERS]) + "..." * (len(text) > MOST_CHARACTERS)
    return ""


def is_same(old: list[Any], new: list[Any], plain: bool) -> bool:
    """Comparing by value is far quicker, but could call an __eq__ of the solution's."""
    return old == new if plain else len(old) == len(new) and all(map(operator.is_, old, new))


class Watched:
    """A container or an object, and what it was last seen to hold."""

    def __init__(self, value: Any, base: Any, kind: str, number: int, depth: int) -> None:
        self.value, self.base, self.kind, self.number, self.depth = value, base, kind, number, depth
        self.items: list[Any] = []  # with each key before its value
        self.length = -1
        self.inner: list[Watched] = []
        self.is_long_and_plain = False

    def fetch(self) -> tuple[int, list[Any]]:
        value, base = self.value, self.base
        most = MOST_ITEMS if self.depth or base is not list else MOST_OUTER_ITEMS
        if self.kind == "text":
            text = "" if value.closed else value.getvalue()
            return len(text), list(text[:most])
        if self.kind == "object":
            value, base = fields_of(value), dict
        length = base.__len__(value)
        if base is list and length and type(list.__getitem__(value, 0)) is list:
            most = MOST_INNER_ROWS if self.depth else MOST_ROWS
        if base is list:
            return length, list.__getitem__(value, slice(most))
        if base is dict:
            pairs = value.items() if type(value) is collections.OrderedDict else dict.items(value)
            return length, [part for pair in itertools.islice(pairs, most) for part in pair]
        return length, list(itertools.islice(base.__iter__(value), most))


def fields_of(value: Any) -> dict[str, Any]:
    kind = type(value)
    if kind.__dictoffset__ if hasattr(kind, "__dictoffset__") else hasattr(value, "__dict__"):
        return dict(object.__getattribute__(value, "__dict__"))
    fields = {}
    for name in vars(kind).get("__slots__", ()):
        try:
            fields[name] = vars(kind)[name].__get__(value)
        except (AttributeError, KeyError):  # it is not set yet
            pass
    return fields


class Objects:
    def __init__(self, records: list[str]) -> None:
        self.records = records
        self.watched: dict[int, Watched] = {}  # by id()
        self.tuples: dict[str, str] = {}  # their tokens, by their items

    def next_number(self) -> int:
        return len(self.watched) + len(self.tuples) + 1

    def token(self, value: Any, found: list[Watched], depth: int = 0) -> str:
        """Adds to `found` whatever in the value can change. Gives "?" for what is not shown."""
        token, kind = plain_token(value), type(value)
        if token:
            return token
        if issubclass(kind, tuple) and tuple.__len__(value) <= LONGEST_TUPLE:
            return self.tuple_token(value, found, depth) if depth < 8 else "?"
        if id(value) not in self.watched:
            if kind.__module__ == "queue" and hasattr(value, "queue"):
                return self.token(value.queue, found, depth)
            own = kind.__module__ in OWN_MODULES and not issubclass(kind, type)
            base, name = next((each for each in KINDS if issubclass(kind, each[0])),
                              (None, "object" if own else ""))
            if not name:
                return "?"
            self.watched[id(value)] = Watched(value, base, name, self.next_number(), depth)
        found.append(self.watched[id(value)])
        return f"@{found[-1].number}"

    def tuple_token(self, value: Any, found: list[Watched], depth: int) -> str:
        items = [self.token(item, found, depth + 1) for item in tuple.__iter__(value)]
        names = vars(type(value)).get("_fields")
        text = " ".join(map(" ".join, zip(names, items)) if names else items)
        text = f"{'record' if names else 'tuple'} {type(value).__name__} {len(items)} 0 0 {text}"
        if text not in self.tuples:
            self.tuples[text] = f"@{self.next_number()}"
            self.records.append(f"object {self.tuples[text][1:]} {text}")
        return self.tuples[text]

    def tokens(self, watched: Watched, items: list[Any]) -> Iterable[str]:
        if watched.kind == "text":
            yield from (f"c{ord(letter)}" for letter in items)
        elif watched.kind in ("map", "object"):
            for index, item in enumerate(items):
                is_name = watched.kind == "object" and index % 2 == 0
                yield (escape(item) if is_name
                       else self.token(item, watched.inner, watched.depth + 1))
        else:
            for _, group in itertools.groupby(items, id):
                first, *more = group
                yield self.token(first, watched.inner, watched.depth + 1)
                if more:
                    yield f"*{len(more)}"

    def refresh(self, watched: Watched) -> None:
        old, plain = watched.items, watched.is_long_and_plain
        length, new = watched.fetch()
        if length == watched.length and is_same(old, new, plain):
            return
        start, end = 0, len(new)
        while plain and start + PAGE < end and old[start:start + PAGE] == new[start:start + PAGE]:
            start += PAGE
        while plain and len(old) == len(new) and start < end - PAGE and \
                old[end - PAGE:end] == new[end - PAGE:end]:
            end -= PAGE
        watched.length, watched.items, watched.inner = length, new, []
        watched.is_long_and_plain = watched.base is list and len(new) > PAGE and \
            PLAIN.issuperset(map(type, new[start:end]))
        tokens = " ".join(self.tokens(watched, new[start:end]))
        self.records.append(f"object {watched.number} {watched.kind} {type(watched.value).__name__}"
                            f" {length} {start} {len(new) - end} {tokens}")

    def scan(self, found: list[Watched], done: set[int]) -> int:
        """Records the changes in all that these lead to. Returns about how many items it read."""
        cost = 0
        for watched in itertools.islice(found, MOST_OBJECTS):
            if watched.number not in done:
                done.add(watched.number)
                self.refresh(watched)
                found += watched.inner
                cost += len(watched.items) + 50
        return cost
