"""Calls a solution's function on the lines of descriptor 3, and writes each answer as a line to
descriptor 4. Its arguments are the source file, the call as src/language/declared.h describes it
and, if there is one, the function's class."""
from __future__ import annotations

import ast
import functools
import importlib
import json
import os
import re
import sys
import types
from typing import Any, Callable

# What LeetCode imports for a solution: by name, and (in this order) with a star.
MODULES = "string re datetime collections heapq bisect copy math random statistics itertools " \
          "functools operator io sys json builtins typing".split()
# These take longer to import than most runs do, so they wait for a source that may use them.
SIGNS_OF_USE = {
    "datetime": rb"date|time|MINYEAR|MAXYEAR|UTC|tzinfo",
    "random": rb"(?i)rand|choice|shuffle|sample|seed|uniform|variate|gauss|triangular|[gs]etstate",
    "statistics": rb"(?i)statistics|mean|median|mode|quantiles|stdev|variance|correlation|"
                  rb"regression|NormalDist|kde"}
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.ClassDef, ast.FunctionDef)
LINKS = {"ListNode": ("next",), "TreeNode": ("left", "right")}
PLAIN_TYPES = {"int": int, "long": int, "double": float, "boolean": bool, "char": str,
               "string": str}
CYCLE_SHOWN = 10


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(self, val: int = 0, left: TreeNode | None = None,
                 right: TreeNode | None = None) -> None:
        self.val, self.left, self.right = val, left, right


def supplied_names(source: bytes) -> dict[str, Any]:
    names: dict[str, Any] = {"ListNode": ListNode, "TreeNode": TreeNode}
    wanted = [name for name in MODULES
              if name not in SIGNS_OF_USE or re.search(SIGNS_OF_USE[name], source)]
    for name in wanted:
        exec(f"from {name} import *", names)
    # Solutions write both bisect(...) and bisect.bisect_left(...).
    for name in wanted:
        module = importlib.import_module(name)
        if callable(twin := getattr(module, name, None)) and not isinstance(twin, type):
            names[name] = both(twin, module)
        else:
            names[name] = module
    if b"Sorted" in source:
        try:
            exec("import sortedcontainers\nfrom sortedcontainers import *", names)
        except ImportError:
            pass  # the source may have a class of its own
    return names


def both(function: Callable[..., object], module: types.ModuleType) -> object:
    """Something that can be called as the function, and has the members of the module."""
    kind = type(module.__name__, (types.SimpleNamespace,), {"__call__": staticmethod(function)})
    return kind(**vars(module))


class Source:
    def __init__(self, path: str, is_leetcode: bool) -> None:
        with open(path, "rb") as file:
            text = file.read()
        self.names = {**(supplied_names(text) if is_leetcode else {}), "__file__": path}
        statements = ast.parse(text, path).body
        futures = [each for each in statements if getattr(each, "module", None) == "__future__"]
        self.steps = [
            (each, compile(ast.Module([*futures, each], []), path, "exec", dont_inherit=True))
            for each in statements]

    def run(self) -> dict[str, Any]:
        """Its own tests may fail, read input or exit: that is no verdict."""
        module = sys.modules["solution"] = types.ModuleType("solution")
        names = vars(module)
        names.update(self.names)
        for statement, code in self.steps:
            try:
                exec(code, names)
            except (Exception, SystemExit) as error:
                if isinstance(statement, DEFINITIONS):
                    raise
                print(f"(ignored {error!r} from line {statement.lineno})")
        return names


def make_nodes(values: list[int | None], kind: type, links: tuple[str, ...]) -> Any:
    """A list is a tree whose nodes have one link each."""
    nodes = [None if value is None else kind(value) for value in values]
    children = iter(nodes)
    root = next(children, None)
    for node in nodes:
        if node is not None:
            for link in links:
                setattr(node, link, next(children, None))
    return root


def has_cycle(root: Any, links: tuple[str, ...]) -> bool:
    """Brent's method along each path: the anchor moves down at every power of two."""
    stack = [(root, None, 1)]
    while stack:
        node, anchor, depth = stack.pop()
        if node is None:
            continue
        if node is anchor:
            return True
        for link in links:
            stack.append((getattr(node, link), anchor if depth & depth - 1 else node, depth + 1))
    return False


def write_nodes(root: Any, links: tuple[str, ...]) -> str:
    """Level by level. Of one with a cycle, only the start."""
    is_cyclic = has_cycle(root, links)
    queue, items = [root], []
    for node in queue:
        items.append("null" if node is None else repr(node.val))
        if is_cyclic and len(items) == CYCLE_SHOWN:
            break
        if node is not None:
            queue += [getattr(node, link) for link in links]
    while items and items[-1] == "null":
        items.pop()
    return f"[{','.join(items)}{',...' * is_cyclic}]"


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=repr)


class Call:
    def __init__(self, description: str) -> None:
        self.name, *details = description.split(":")
        self.is_bare = not details
        site, self.answer, changed, self.answer_type, *self.types = \
            details or ("leetcode", "returned", "0", "string", "string")
        self.is_leetcode, self.changed = site == "leetcode", int(changed)

    def convert(self, value: Any, kind: str, names: dict[str, Any]) -> Any:
        if kind in LINKS:
            return make_nodes(value, names.get(kind) or globals()[kind], LINKS[kind])
        if "Node" in kind:
            return [self.convert(item, kind[:-2], names) for item in value]
        return value

    def read(self, lines: tuple[str, ...], names: dict[str, Any]) -> list[Any]:
        if self.is_bare:
            return [lines[0].rstrip("\n")]
        return [self.convert(json.loads(line), kind, names)
                for line, kind in zip(lines, self.types)]

    def write(self, value: Any, kind: str) -> str:
        """It takes for the problem's type whatever the site takes."""
        if kind in LINKS and (value is None or hasattr(value, LINKS[kind][0])):
            return write_nodes(value, LINKS[kind])
        if kind.endswith("[]") and hasattr(value, "__iter__") and not isinstance(value, str):
            items = list(value)
            if set(map(type, items)) <= {PLAIN_TYPES.get(kind[:-2])}:
                return to_json(items)
            return f"[{','.join(self.write(item, kind[:-2]) for item in items)}]"
        if hasattr(value, "dtype") and hasattr(value, "tolist"):  # from numpy
            value = value.tolist()
        if kind == "boolean" and (value in (0, 1) or self.is_leetcode and type(value) is not str):
            value = bool(value)
        elif kind == "double" and isinstance(value, int):
            value = float(value)
        elif kind in ("int", "long") and (type(value) is bool or (
                not self.is_leetcode and type(value) is float and value.is_integer())):
            value = int(value)
        return "None" if value is None else to_json(value)

    def write_answer(self, result: Any, arguments: list[Any]) -> str:
        if self.is_bare:
            return str(result).replace("\n", "\\n")
        answer = result if self.answer == "returned" else arguments[self.changed]
        if self.answer == "prefix":
            if not isinstance(result, int) or not 0 <= result <= len(answer):
                return self.write(result, "int")
            answer = answer[:result]
        if answer is None and self.is_leetcode and self.answer_type.endswith("[]"):
            answer = []
        return self.write(answer, self.answer_type)


@functools.lru_cache(maxsize=None)
def prepare(path: str, description: str, owner: str = "") -> tuple[Call, Source, types.CodeType]:
    """All that comes before the solution's own code. The warm server does it once for all runs."""
    call = Call(description)
    entry = compile(f"{owner}().{call.name}" if owner else call.name, "<call>", "eval")
    return call, Source(path, call.is_leetcode), entry


def main(*words: str) -> None:
    # Line by line, so that debug prints stand in order with a traceback.
    sys.stdout = open(os.dup(1), "w", buffering=1, errors="backslashreplace")
    inputs, answers = open(3, newline="\n"), open(4, "w", errors="backslashreplace")
    call, source, entry = prepare(*words)
    # As on the sites. Programmers' Python is older than the limit on an integer's digits.
    sys.setrecursionlimit(550000 if call.is_leetcode else 1000)
    if not call.is_leetcode and hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    names = source.run()
    for number, lines in enumerate(zip(*[inputs] * len(call.types))):
        if number > 0 and not call.is_leetcode:
            names = source.run()
        arguments = call.read(lines, names)
        result = eval(entry, names)(*arguments)
        print(call.write_answer(result, arguments), file=answers, flush=True)


if __name__ == "__main__":
    getattr(sys.modules.get("topple_driver"), "main", main)(*sys.argv[1:])
