"""Records the steps of a Python solution, in the form that src/steps/trace/reading.h describes.

`record` needs no process, signal or descriptor, so the page can call it. Run as a script, this
file traces the script that its arguments name, and writes the trace in place of the output."""
from __future__ import annotations

import collections
import io
import itertools
import os
import re
import sys
import time
from types import BuiltinMethodType, FrameType, FunctionType, GeneratorType, ModuleType
from typing import Any, Callable, NamedTuple

from topple_objects import Objects, Watched

MOST_PRINTED = 1 << 16
TICK_SECONDS = 0.01
LINES_PER_TICK = 20000  # where there is no timer
LINES_BEFORE_SLEEP = 100000  # muted ones in a row, after which only output or a tick wakes us
LINES_FOR_LANDMARKS = 1500000  # likewise, while we look out for the input's numbers
STEPS_AT_LANDMARK = 3
COSTLY_ITEMS = 1000  # a variable with more is read again only after a line that names it
SPARE_FRAMES = 30  # that tracing needs, below the recursion limit


class Terms(NamedTuple):
    """TOPPLE_TRACE, word by word."""
    source: str
    output: int
    free_steps: int
    free_ms: int
    turns: int
    samples: int
    last_steps: int
    landmarks: frozenset[int]

    @staticmethod
    def read(text: str) -> Terms:
        source, *words = text.split()
        output, free_steps, free_ms, turns, samples, last_steps, *landmarks = map(int, words)
        return Terms(source, output, free_steps, free_ms, turns, samples, last_steps,
                     frozenset(landmarks))


class Stopped(BaseException):
    """Ends a program that would not end by itself."""


def hides_changes(value: Any) -> bool:
    """Whether using it may change a variable without naming it, as after push = queue.append."""
    kind = type(value)
    return kind is GeneratorType or (kind is FunctionType and value.__name__ == "<lambda>") or \
        (kind is BuiltinMethodType and type(value.__self__) is not ModuleType)


class Variables:
    """Records the variables of a frame."""

    def __init__(self, records: list[str]) -> None:
        self.records, self.objects = records, Objects(records)
        self.globals: dict[str, str] = {}
        self.costly: dict[str, str] = {}  # their tokens

    def tokens(self, scope: dict[str, Any], named: list[str] | None,
               done: set[int]) -> dict[str, str]:
        tokens = {}
        for name, value in list(scope.items()):
            if name[0] == "." or name.startswith("__") or callable(value):
                continue
            found: list[Watched] = []
            tokens[name] = token = self.objects.token(value, found)
            if found and (named is None or name in named or self.costly.get(name) != token):
                self.costly[name] = token if self.objects.scan(found, done) > COSTLY_ITEMS else ""
        return tokens

    def add(self, frame: FrameType, named: list[str] | None) -> None:
        """`named` are the names on the line that has just run, if only that one has."""
        shared = frame.f_globals
        own = {} if frame.f_code.co_name == "<module>" else frame.f_locals
        if named and any(hides_changes(own.get(name, shared.get(name))) for name in named):
            named = None
        done: set[int] = set()
        changed = {name: token for name, token in self.tokens(shared, named, done).items()
                   if self.globals.get(name, "?") != token}
        self.globals.update(changed)
        for scope, tokens in ("globals", changed), ("locals", self.tokens(own, named, done)):
            if tokens or scope == "locals":
                self.records.append(" ".join([scope, *itertools.chain(*tokens.items())]))

    def add_result(self, value: object) -> None:
        found: list[Watched] = []
        self.records.append(f"result {self.objects.token(value, found)}")
        self.objects.scan(found, set())


class Printer(io.RawIOBase):
    """Stands in for standard output."""

    def __init__(self, take: Callable[[bytes], None]) -> None:
        self.take = take

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        self.take(bytes(data))
        return len(data)


class Tracer:
    def __init__(self, terms: Terms, read_output: Callable[[], bytes], timed: bool) -> None:
        self.terms, self.read_output, self.timed = terms, read_output, timed
        self.records: list[str] = []
        self.turns: collections.Counter[int] = collections.Counter()
        self.muted: set[int] = set()
        self.variables = Variables(self.records)
        self.names: list[list[str]] = []  # on each line
        self.met: set[tuple[int, str, int]] = set()  # the line, name and number of each landmark
        self.frame: FrameType | None = None  # of the last stop
        self.line = self.depth = self.unmuted_steps = 0
        self.unsaid = bytearray()
        self.deadline = time.process_time() + terms.free_ms / 1000
        self.raising = False
        self.steps = self.steps_at_tick = self.muted_lines = self.printed = self.samples = 0
        self.last_step = sys.maxsize
        self.busy = False
        self.stop: Callable[[], None] = self.raise_stopped

    def raise_stopped(self) -> None:
        raise Stopped

    def is_own(self, frame: FrameType) -> bool:
        """Comprehensions and lambdas count as part of the line that holds them."""
        code = frame.f_code
        return code.co_filename.endswith(self.terms.source) and \
            (code.co_name == "<module>" or not code.co_name.startswith("<"))

    def own_frames(self, frame: FrameType | None) -> list[FrameType]:
        frames = []
        while frame:
            if self.is_own(frame):
                frames.append(frame)
            frame = frame.f_back
        return frames

    def keep_printed(self, data: bytes) -> None:
        data = (self.read_output() + data)[:MOST_PRINTED - self.printed]
        self.printed += len(data)
        self.unsaid += data

    def add_printed(self) -> None:
        self.keep_printed(b"")
        if self.unsaid:
            self.records.append(f"print {self.unsaid.hex()}")
        self.unsaid.clear()

    def names_on(self, frame: FrameType, line: int) -> list[str]:
        if not self.names:
            with open(frame.f_code.co_filename, errors="replace") as source:
                self.names = [re.findall(r"[^\W\d]\w*", text) for text in ["", *source]]
        return self.names[line] if line < len(self.names) else []

    def add_stop(self, frame: FrameType, line: int) -> None:
        self.busy = True
        follows = frame is self.frame and not self.muted_lines and bool(self.line)
        if frame is not self.frame:
            self.depth, caller = 0, frame.f_back
            while caller:
                self.depth, caller = self.depth + 1, caller.f_back
        self.records.append(f"stop {line} {self.depth} {frame.f_code.co_name}")
        if self.muted and not self.muted_lines:
            self.records.append("unbroken")
        self.add_printed()
        self.variables.add(frame, self.names_on(frame, self.line) if follows else None)
        self.frame, self.line = frame, line
        self.steps += line > 0
        if self.samples < self.terms.samples:
            self.samples = 0
        self.muted_lines = 0
        self.busy = False

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        return self.on_event if self.is_own(frame) else None

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        line = frame.f_lineno
        if event == "exception":
            self.raising = argument[0] is not StopIteration
        elif line in self.muted and not self.unmuted_steps and \
                not (self.terms.landmarks and event == "line" and self.meets_landmark(frame, line)):
            self.pass_muted_line(frame)
        elif event == "return" and not self.raising:
            self.add_stop(frame, 0)
            self.variables.add_result(argument)
        elif event == "line" and line:
            self.raising = False
            self.unmuted_steps = max(self.unmuted_steps - 1, 0)
            self.add_stop(frame, line)
            self.count_turn(line)
        return self.on_event

    def meets_landmark(self, frame: FrameType, line: int) -> bool:
        """Whether a variable on the line holds one of the input's numbers for the first time."""
        scope = frame.f_locals
        for name in self.names_on(frame, line):
            value = scope.get(name)
            if type(value) is int and value in self.terms.landmarks and \
                    (line, name, value) not in self.met:
                self.met.add((line, name, value))
                self.unmuted_steps = STEPS_AT_LANDMARK
                return True
        return False

    def pass_muted_line(self, frame: FrameType) -> None:
        self.muted_lines += 1
        if not self.timed and self.muted_lines % LINES_PER_TICK == 0:
            self.tick(frame, frame.f_lineno)
        elif self.timed and self.muted_lines > \
                (LINES_FOR_LANDMARKS if self.terms.landmarks else LINES_BEFORE_SLEEP):
            self.sleep()

    def count_turn(self, line: int) -> None:
        self.turns[line] += 1
        if self.steps >= self.last_step:
            self.stop()
        if self.depth > sys.getrecursionlimit() - SPARE_FRAMES:
            self.sleep()
        elif self.last_step == sys.maxsize and self.turns[line] > self.terms.turns and \
                (self.steps > self.terms.free_steps or time.process_time() > self.deadline):
            self.muted.add(line)
            self.records.append(f"mute {line}")

    def sleep(self) -> None:
        sys.settrace(None)
        self.muted_lines += 1
        self.records.append("mute 0")

    def wake(self, frame: FrameType | None) -> None:
        for each in self.own_frames(frame):
            each.f_trace = self.on_event
        sys.settrace(self.on_call)

    def on_print(self, data: bytes) -> None:
        if self.printed >= MOST_PRINTED:
            return
        if sys.gettrace() is None and not self.terms.samples:
            for frame in self.own_frames(sys._getframe())[:1]:
                self.wake(frame)
                self.add_stop(frame, frame.f_lineno)
                self.unmuted_steps = 1  # so that the output is known to be this step's
        self.keep_printed(data)

    def tick(self, frame: FrameType | None, line: int) -> None:
        """Takes a sample, once the program spends its time in muted lines alone."""
        frames = self.own_frames(frame)
        quiet, self.steps_at_tick = self.steps == self.steps_at_tick, self.steps
        if not self.terms.samples or not quiet or not frames or self.busy:
            return
        self.samples += 1
        if self.samples <= self.terms.samples:
            self.records.append(f"sample {line}")
        if self.samples == self.terms.samples:
            self.records.append("wake")
            self.muted.clear()
            self.last_step = self.steps + self.terms.last_steps
            self.wake(frame)
        elif self.samples > self.terms.samples + self.terms.last_steps // 10:
            self.stop()

    def run(self, program: Callable[[], object]) -> None:
        stdout = sys.stdout
        if self.terms.output == 1:
            sys.stdout = io.TextIOWrapper(Printer(self.on_print), "utf-8",  # type: ignore
                                          write_through=True)
        if self.terms.turns or not self.timed:
            sys.settrace(self.on_call)
        else:
            self.sleep()
        try:
            program()
        except BaseException:  # how it ends is known from the untraced run
            pass
        finally:
            sys.settrace(None)
            if not sys.stdout.closed:
                sys.stdout.flush()
            sys.stdout = stdout

    def finish(self) -> str:
        self.records.append("end 0")
        self.add_printed()
        return "\n".join(self.records) + "\n"


def record(program: Callable[[], object], terms: str,
           read_output: Callable[[], bytes] = bytes) -> str:
    """Calls `program`, and returns its trace. `terms` is what trace_terms_write gives.
    `read_output` gives what has been output since its last call, other than through sys.stdout."""
    tracer = Tracer(Terms.read(terms), read_output, timed=False)
    tracer.run(program)
    return tracer.finish()


def start_ticks(tracer: Tracer) -> None:
    """Python calls a signal's handler late, perhaps on another line. faulthandler runs at once."""
    import faulthandler
    import signal

    path = os.path.join(os.environ["TMPDIR"], "topple_ticks")
    sink, dumps = open(path, "w"), open(path, "rb", buffering=0)
    own_line = re.compile(re.escape(tracer.terms.source).encode() + rb'", line (\d+)')

    def on_tick(_signal: int, frame: FrameType | None) -> None:
        for dump in dumps.readall().split(b"Stack (")[1:]:
            found = own_line.search(dump)
            if found:
                tracer.tick(frame, int(found[1]))

    signal.signal(signal.SIGPROF, on_tick)
    faulthandler.register(signal.SIGPROF, sink, all_threads=False, chain=True)
    signal.setitimer(signal.ITIMER_PROF, TICK_SECONDS, TICK_SECONDS)


def main() -> None:
    import threading

    terms = Terms.read(os.environ["TOPPLE_TRACE"])
    trace = open(os.dup(terms.output), "w", errors="backslashreplace")
    path = os.path.join(os.environ["TMPDIR"], "topple_output")
    with open(path, "wb") as output:
        os.dup2(output.fileno(), terms.output)
    tracer = Tracer(terms, open(path, "rb", buffering=0).readall, timed=True)

    def leave() -> None:
        trace.write(tracer.finish())
        trace.flush()
        os._exit(0)

    def program() -> None:
        sys.argv[:] = itertools.dropwhile(lambda word: word.startswith("-"), sys.argv[1:])
        threading.settrace(tracer.on_call)
        with open(sys.argv[0], "rb") as script:
            exec(compile(script.read(), sys.argv[0], "exec"), {"__name__": "__main__"})
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
        __import__("atexit")._run_exitfuncs()

    tracer.stop = leave
    if terms.samples:
        start_ticks(tracer)
    tracer.run(program)
    leave()


if __name__ == "__main__":
    main()
