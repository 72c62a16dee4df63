"""Records the steps of a C or C++ program, in the form that src/steps/reading.h describes.

It runs inside gdb, with a breakpoint on each statement of the solution, so that library code runs
at full speed. The trace is written in place of the output."""
from __future__ import annotations

import collections
import glob
import importlib
import os
import re
import shlex
import sys
import zlib
from typing import Iterable, Iterator, cast

import gdb

sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))
import topple_values as values  # noqa: E402

MOST_PRINTED = 1 << 16
SOURCE, *numbers = os.environ["TOPPLE_TRACE"].split()
OUTPUT, FREE_STEPS, TURNS, SAMPLES, LAST_STEPS = map(int, numbers)


def is_own(place: gdb.Symtab | None) -> bool:
    return place is not None and os.path.basename(place.filename) == SOURCE


def function_block(address: int) -> gdb.Block | None:
    block = gdb.block_for_pc(address)
    while block and not block.function:
        block = block.superblock
    return block


def symbols_of(block: gdb.Block) -> Iterable[gdb.Symbol]:
    return cast(Iterable[gdb.Symbol], block)


def is_sized_late(symbol: gdb.Symbol) -> bool:
    """As int a[n] is, which has no place until its line has run."""
    return symbol.type is not None and symbol.type.dynamic


class Variable:
    """One variable of one call, and what it was last seen to hold."""

    def __init__(self, value: gdb.Value, scope: str, name: str, line: int) -> None:
        self.scope, self.name, self.line = scope, name, line
        self.type, self.address = value.type, int(value.address)
        self.pointer = value.address
        self.flat, self.alias = values.is_flat(self.type), values.is_alias(self.type)
        self.held: bytes | None = None
        self.text = ""

    def look(self, may_have_changed: bool) -> None:
        """Reading a container through its printer is slow, so it is not done at every step."""
        held = values.read(self.address, self.type.sizeof)
        if held != self.held or (may_have_changed and not self.flat):
            self.held, self.text = held, values.Value().show(self.pointer.dereference())


class Call:
    def __init__(self) -> None:
        self.variables: dict[tuple[str, int, int], Variable] = {}
        self.line = self.address = 0


class Statement(gdb.Breakpoint):
    def __init__(self, address: int, line: int) -> None:
        super().__init__(f"*{address:#x}", internal=True)
        self.line = line

    def stop(self) -> bool:
        return tracer.on_statement(self.line)


class Tracer:
    def __init__(self, output: str) -> None:
        self.output = open(output, "rb", buffering=0)
        self.records: list[str] = []
        self.statements: list[Statement] = []
        self.source: list[str] = []
        self.globals: list[Variable] = []
        self.calls: dict[str, Call] = {}
        self.turns: collections.Counter[int] = collections.Counter()
        self.muted: set[int] = set()
        self.said: dict[str, str] = {}
        self.place = ""
        self.steps = self.steps_at_tick = self.printed = self.samples = 0
        self.last_step = sys.maxsize

    def prepare(self, table: gdb.Symtab) -> None:
        with open(os.path.join(os.path.dirname(__file__), SOURCE), errors="replace") as source:
            self.source = ["", *source.read().split("\n")]
        for address, line in {entry.pc: entry.line for entry in table.linetable()}.items():
            if 0 < line < len(self.source) and is_own(gdb.find_pc_line(address).symtab):
                block = function_block(address)
                # A function's first address comes before its arguments are in place.
                if block and address != block.start and block.function and \
                        is_own(block.function.symtab):
                    self.statements.append(Statement(address, line))
        for block in (table.global_block(), table.static_block()):
            for symbol in symbols_of(block):
                if symbol.is_variable and is_own(symbol.symtab) and symbol.value().address:
                    self.globals.append(Variable(symbol.value(), "global", symbol.name, 0))

    def add_printed(self) -> None:
        data = self.output.read(MOST_PRINTED - self.printed)
        self.printed += len(data)
        if data:
            self.records.append(f"print {data.hex()}")

    def declare(self, value: gdb.Value, symbol: gdb.Symbol, name: str) -> Variable:
        if not symbol.needs_frame:  # it is static
            return Variable(value, "global", name, symbol.line)
        variable = Variable(value, "local", name, 0 if symbol.is_argument else symbol.line)
        is_set = re.search(rf"\b{re.escape(name)}\b[^,;]*[={{]", self.source[symbol.line])
        if variable.flat and not symbol.is_argument:
            held = values.read(variable.address, variable.type.sizeof)
            values.untouched[variable.address] = bytes(len(held)) if is_set else held
        return variable

    def own_variables(self, frame: gdb.Frame, call: Call, line: int) -> Iterator[Variable]:
        """Those whose declarations have run, the innermost first."""
        block: gdb.Block | None = frame.block()
        while block and not block.is_static:
            for symbol in symbols_of(block):
                name = symbol.name
                if not (symbol.is_variable or symbol.is_argument) or name.startswith("__"):
                    continue
                key = (name, symbol.line, block.start)
                declared = symbol.is_argument or symbol.line < line or \
                    symbol.line == call.line == line or block.start < int(frame.pc()) < call.address
                if key not in call.variables and (declared or not is_sized_late(symbol)):
                    value = symbol.value(frame)
                    if value.address and not value.is_optimized_out:
                        call.variables[key] = self.declare(value, symbol, name)
                if declared and key in call.variables and symbol.line <= max(line, call.line):
                    yield call.variables[key]
                    if name == "this":
                        yield from self.members(call, call.variables[key])
            block = None if block.function else block.superblock

    def members(self, call: Call, this: Variable) -> Iterator[Variable]:
        owner = this.pointer.dereference().dereference()
        for field in owner.type.strip_typedefs().fields():
            if hasattr(field, "bitpos") and field.name and not field.is_base_class:
                key = (field.name, 0, 0)
                if key not in call.variables:
                    name = field.name.lstrip("_") if "lambda" in str(owner.type) else field.name
                    call.variables[key] = Variable(owner[field], "local", name, 0)
                yield call.variables[key]

    def add_values(self, frame: gdb.Frame, call: Call, line: int, moved: bool) -> None:
        variables: dict[str, Variable] = {}
        for variable in [*self.own_variables(frame, call, line), *self.globals]:
            variables.setdefault(variable.name, variable)
        variables.pop("this", None)
        named = variables.keys() & set(re.findall(r"\w+", self.source[call.line]))
        anything = moved or any(variables[name].alias for name in named)
        for name, variable in variables.items():
            variable.look(anything or name in named or bool(self.muted))
            if variable.text and self.said.get(name) != variable.text:
                self.said[name] = variable.text
                self.records.append(f"{variable.scope} {name} {variable.text}")

    def add_stop(self, frame: gdb.Frame, line: int) -> None:
        caller = frame.older()
        depth = (1 << 52) - int(caller.read_register("sp")) if caller else 0
        place = f"{depth} {zlib.crc32(str(frame.name()).encode())}"
        call = self.calls.setdefault(place, Call())
        moved = place != self.place
        if line != call.line or int(frame.pc()) <= call.address:
            if moved:
                self.place, self.said = place, {}
            self.records.append(f"stop {line} {place}")
            self.add_printed()
            try:
                self.add_values(frame, call, line, moved)
            except gdb.error:
                pass  # the program has damaged its own stack
            self.steps += 1
            if self.samples < SAMPLES:
                self.samples = 0
            self.turns[line] += 1
        call.line, call.address = line, int(frame.pc())

    def on_statement(self, line: int) -> bool:
        """Returns whether gdb is to stop, since breakpoints cannot be changed from here."""
        self.add_stop(gdb.newest_frame(), line)
        if self.last_step == sys.maxsize and self.steps > FREE_STEPS and self.turns[line] > TURNS:
            self.muted.add(line)
            self.records.append(f"mute {line}")
        return line in self.muted or self.steps >= self.last_step

    def own_frame(self) -> tuple[gdb.Frame | None, int]:
        """The innermost call of the solution's own, and its line."""
        gdb.execute("sharedlibrary")
        frame: gdb.Frame | None = gdb.newest_frame()
        while frame and not is_own(frame.find_sal().symtab):
            frame = frame.older()
        return frame, frame.find_sal().line if frame else 0

    def tick(self) -> None:
        """Takes a sample, once the program spends its time in muted lines alone."""
        quiet, self.steps_at_tick = self.steps == self.steps_at_tick, self.steps
        frame, line = self.own_frame() if quiet else (None, 0)
        if not frame:
            return
        self.samples += 1
        if self.samples <= SAMPLES:
            self.records.append(f"sample {line}")
        else:  # a loop within one line may pass no breakpoint
            self.add_stop(frame, line)
            self.steps_at_tick = self.steps
        if self.samples == SAMPLES:
            self.records.append("wake")
            self.muted.clear()
            self.last_step = self.steps + LAST_STEPS
        elif self.samples > SAMPLES + LAST_STEPS // 10:
            self.last_step = self.steps

    def run(self) -> int:
        """Returns the line on which the program crashes, or 0."""
        signals: list[str] = []
        gdb.events.stop.connect(lambda event: signals.append(getattr(event, "stop_signal", "")))
        if not TURNS:
            self.muted = {statement.line for statement in self.statements}
            self.records.append("mute 0")
        while gdb.selected_inferior().pid and self.steps < self.last_step:
            for statement in self.statements:
                if statement.enabled == (statement.line in self.muted):
                    statement.enabled = not statement.enabled
            signals.clear()
            gdb.execute("continue")
            if signals == ["SIGPROF"]:
                self.tick()
            elif any(signals):
                return self.own_frame()[1]
        return 0


def borrow_printers() -> None:
    """A C++ library from elsewhere, such as conda, comes without them. The system's mostly fit."""
    folders = glob.glob("/usr/share/gcc*/python")
    if folders and any("libstdc++" in (each.filename or "") and not each.pretty_printers
                       for each in gdb.objfiles()):
        sys.path.append(max(folders))
        importlib.import_module("libstdcxx.v6").register_libstdcxx_printers(None)


def start(output: str) -> gdb.Symtab:
    """Runs the program up to main, and returns the solution's lines."""
    nothing = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nothing, 1)
    for command in ["set auto-solib-add off", "set breakpoint always-inserted on",
                    "set displaced-stepping off", "set backtrace past-main on",
                    "set max-value-size unlimited", "set disable-randomization off",
                    "set print frame-info location",
                    "set print frame-arguments none", "handle SIGPROF stop nopass",
                    *["set environment TOPPLE_TICKS 1"] * (SAMPLES > 0),
                    "tbreak *main", f"run {OUTPUT}>{shlex.quote(output)}",
                    "sharedlibrary libstdc"]:
        gdb.execute(command)
    borrow_printers()
    places = gdb.decode_line(f"{SOURCE}:1")[1]
    assert places
    return places[0].symtab


trace = open(os.dup(OUTPUT), "w", errors="backslashreplace")
output_path = os.path.join(os.environ["TMPDIR"], "topple_output")
open(output_path, "w").close()
tracer = Tracer(output_path)
tracer.prepare(start(output_path))
tracer.records.append(f"end {tracer.run()}")
tracer.add_printed()
trace.write("\n".join(tracer.records) + "\n")
trace.flush()
