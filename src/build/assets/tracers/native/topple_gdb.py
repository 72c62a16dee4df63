"""Records the steps of a C or C++ program, in the form that src/steps/trace/reading.h describes.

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
import time
from typing import Iterable, cast

import gdb

sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))
import topple_shapes as shapes  # noqa: E402
import topple_values as values  # noqa: E402

MOST_PRINTED = 1 << 16
SOURCE, *numbers = os.environ["TOPPLE_TRACE"].split()
OUTPUT, FREE_STEPS, FREE_MS, TURNS, SAMPLES, LAST_STEPS = map(int, numbers[:6])


def is_own(place: gdb.Symtab | None) -> bool:
    return place is not None and os.path.basename(place.filename) == SOURCE


def function_block(address: int) -> gdb.Block | None:
    block = gdb.block_for_pc(address)
    while block and not block.function:
        block = block.superblock
    return block


def symbols_of(block: gdb.Block) -> Iterable[gdb.Symbol]:
    return cast(Iterable[gdb.Symbol], block)


def is_closing_brace(text: str) -> bool:
    return text.split("//")[0].strip() == "}"


def without_early_braces(places: list[tuple[int, int]], lines: list[str]) -> list[tuple[int, int]]:
    """Of a function's addresses and their lines. A block with an array such as `int a[n]` first
    notes where the stack ends, and g++ gives that work to the block's last line."""
    kept, seen = [], set()
    for (address, line), (_, following) in zip(places, places[1:]):
        if following >= line or following in seen or not lines[line].lstrip().startswith("}"):
            kept.append((address, line))
        seen.add(line)
    return kept + places[-1:]


class Variable:
    """One variable of one call, and what it was last seen to hold."""

    def __init__(self, value: gdb.Value, symbol: gdb.Symbol) -> None:
        self.name = symbol.name.split("[")[0]  # a global string is name[abi:cxx11]
        self.address = int(value.address)
        self.key = f"{self.name}#{symbol.line}"  # which tells it from others of its name
        self.shape = shapes.shape_of(value.type)
        self.is_alias = self.shape.is_alias
        self.is_reference = isinstance(self.shape, shapes.Reference)
        if isinstance(self.shape, shapes.Reference):  # gdb has given the address of its target
            self.shape = self.shape.target
        self.shape = shapes.as_variable(self.shape)
        self.has_destructor = not (self.is_alias or isinstance(self.shape, shapes.Array))
        self.held: bytes | None = None
        self.token = "?"
        self.found: list[values.Watched] = []

    def look(self, objects: values.Objects, may_have_changed: bool, done: set[int]) -> None:
        """Reading a container is slow, so it is not done at every step."""
        try:
            is_container = isinstance(self.shape, values.Container)
            held = b"" if is_container else values.read(self.address, self.shape.size)
            if held != self.held:
                scan = values.Scan(objects, 0)
                self.token = self.shape.token(held, self.address, scan)
                self.held, self.found, may_have_changed = held, scan.found, True
        except gdb.error:  # a pointer that is not yet set may lead anywhere
            self.held, self.token, self.found = None, "?", []
        if may_have_changed:
            objects.follow(self.found, done)

    def end(self, objects: values.Objects) -> None:
        if not self.is_alias and isinstance(self.shape, values.Container) and self.found:
            objects.forget(self.found[0])


class Call:
    def __init__(self, function: str) -> None:
        self.function = function
        self.variables: dict[tuple[str, int, int], Variable] = {}
        self.line = self.address = 0
        self.has_returned = False


class Statement(gdb.Breakpoint):
    def __init__(self, address: int, line: int) -> None:
        super().__init__(f"*{address:#x}", internal=True)
        self.line = line
        self.ends_function = False

    def stop(self) -> bool:
        return tracer.on_statement(self)


class Tracer:
    def __init__(self, output: str) -> None:
        self.output = open(output, "rb", buffering=0)
        self.records: list[str] = []
        self.statements: list[Statement] = []
        self.names: list[set[str]] = []  # on each line
        self.objects = values.Objects(self.records)
        self.globals: list[Variable] = []
        self.calls: dict[int, Call] = {}  # by depth
        self.turns: collections.Counter[int] = collections.Counter()
        self.muted: set[int] = set()
        self.said: dict[str, str] = {}  # of the globals
        self.call = Call("")  # of the last stop
        self.through_alias = False  # the line of the last stop may change what it does not name
        self.deadline = time.process_time() + FREE_MS / 1000
        self.steps = self.steps_at_tick = self.printed = self.samples = 0
        self.last_step = sys.maxsize

    def prepare(self, table: gdb.Symtab) -> None:
        with open(os.path.join(os.path.dirname(__file__), SOURCE), errors="replace") as source:
            text = source.read()
        in_macros = re.findall(r"\w+", " ".join(re.findall(r"#\s*define\s+\w+(.*)", text)))
        lines = ["", *text.split("\n")]
        self.names = [{*re.findall(r"\w+", line), *in_macros, "this"} for line in lines]
        functions = collections.defaultdict(list)
        for address, line in sorted({each.pc: each.line for each in table.linetable()}.items()):
            if 0 < line < len(self.names) and is_own(gdb.find_pc_line(address).symtab):
                block = function_block(address)
                # A function's first address comes before its arguments are in place.
                if block and address != block.start and block.function and \
                        is_own(block.function.symtab):
                    functions[block.start].append((address, line))
        for places in functions.values():
            statements = [Statement(*place) for place in without_early_braces(places, lines)]
            self.statements += statements
            last_line = max(statement.line for statement in statements)
            last = [each for each in statements if each.line == last_line]
            # A closing brace is first reached before the destructors, and perhaps not again.
            for each in last if is_closing_brace(lines[last_line]) else last[-1:]:
                each.ends_function = True
        for block in (table.global_block(), table.static_block()):
            for symbol in symbols_of(block):
                if symbol.is_variable and is_own(symbol.symtab) and symbol.value().address:
                    self.globals.append(Variable(symbol.value(), symbol))

    def add_printed(self) -> None:
        data = self.output.read(MOST_PRINTED - self.printed)
        self.printed += len(data)
        if data:
            self.records.append(f"print {data.hex()}")

    def is_declared(self, symbol: gdb.Symbol, call: Call, line: int) -> bool:
        if symbol.is_argument or symbol.line < line:
            return True
        # On its own line, a container may not be built yet, and an array may have no place.
        return symbol.line == call.line == line and symbol.type is not None and \
            not isinstance(shapes.shape_of(symbol.type), values.Container)

    def find_locals(self, frame: gdb.Frame, call: Call, line: int) -> list[Variable]:
        """Those whose declarations have run, the innermost last."""
        variables, goes_back = {}, int(frame.pc()) < call.address
        block: gdb.Block | None = frame.block()
        while block and not block.is_static:
            for symbol in reversed(list(symbols_of(block))):
                if not (symbol.is_variable or symbol.is_argument) or symbol.name.startswith("__"):
                    continue
                key = (symbol.name, symbol.line, block.start)
                known = call.variables.get(key)
                # The counter of a `for` lives on when its line is reached from the loop's body.
                lives_on = known and symbol.line == line and \
                    (goes_back or not isinstance(known.shape, values.Container))
                if not (lives_on or self.is_declared(symbol, call, line)):
                    continue
                if not known or known.is_reference or self.muted:
                    value = symbol.value(frame)
                    if value.address and not (known and known.address == int(value.address)):
                        known = Variable(value, symbol)
                if known:
                    variables[key] = known
            block = None if block.function else block.superblock
        for key in call.variables.keys() - variables.keys():
            call.variables[key].end(self.objects)
        call.variables = variables
        return list(variables.values())[::-1]

    def add_values(self, frame: gdb.Frame, call: Call, line: int) -> None:
        own = self.find_locals(frame, call, line)
        named = self.names[call.line] | self.names[self.call.line]
        anything = self.through_alias or bool(self.muted) or self.samples > 0
        done: set[int] = set()
        for variable in self.globals:
            variable.look(self.objects, anything or variable.name in named, done)
        for variable in own:
            is_gone = call.has_returned and variable.has_destructor
            variable.look(self.objects, (anything or variable.name in named) and not is_gone, done)
        self.through_alias = any(each.is_alias and each.name != "this" and
                                 each.name in self.names[line] for each in self.globals + own)
        changed = [each for each in self.globals if self.said.get(each.key, "?") != each.token]
        self.said.update((each.key, each.token) for each in changed)
        for scope, variables in ("globals", changed), ("locals", own):
            if variables or scope == "locals":
                self.records.append(" ".join([scope, *(f"{each.key} {each.token}"
                                                       for each in variables)]))

    def find_call(self, depth: int, function: str) -> Call:
        while self.calls:
            last_depth, last = next(reversed(self.calls.items()))
            if last_depth < depth or \
                    last_depth == depth and last.function == function and not last.has_returned:
                break
            for variable in self.calls.pop(last_depth).variables.values():
                variable.end(self.objects)
        return self.calls.setdefault(depth, Call(function))

    def add_stop(self, frame: gdb.Frame, line: int, returns: bool = False) -> None:
        caller, address = frame.older(), int(frame.pc())
        depth = (1 << 52) - int(caller.read_register("sp")) if caller else 0
        function = values.escape(re.sub(r"(?<!operator)[(<\[].*", "", str(frame.name())) or "?")
        ended = self.calls.get(depth)
        if ended and ended.has_returned and ended.function == function and address > ended.address:
            return  # it is destroying its variables
        call = self.find_call(depth, function)
        is_first = not call.line  # so that the function has but this one stop
        call.has_returned = returns
        if line != call.line or address <= call.address or returns:
            shown = 0 if returns and not is_first else line
            self.records.append(f"stop {shown} {depth} {function}")
            self.add_printed()
            try:
                self.add_values(frame, call, line)
            except gdb.error:
                pass  # the program has damaged its own stack
            self.steps += 1
            if self.samples < SAMPLES:
                self.samples = 0
            self.turns[line] += 1
            self.call = call
        call.line, call.address = line, address

    def on_statement(self, statement: Statement) -> bool:
        """Returns whether gdb is to stop, since breakpoints cannot be changed from here."""
        line = statement.line
        self.add_stop(gdb.newest_frame(), line, statement.ends_function)
        seconds_over = time.process_time() - self.deadline
        has_had_turns = self.turns[line] > TURNS and (self.steps > FREE_STEPS or seconds_over > 0)
        # With thousands of containers to read at each step, there is time for one turn only.
        if self.last_step == sys.maxsize and (has_had_turns or seconds_over > FREE_MS / 1000):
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
    # The libraries' debug files take as long to read as all the rest, and are of no use here.
    for command in ["set debug-file-directory", "set auto-solib-add off",
                    "set breakpoint always-inserted on",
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
