"""Records the steps of a Python solution, in the form that src/steps/reading.h describes.

`record` needs no process, signal or descriptor, so the page can call it. Run as a script, this
file traces the script that its arguments name, and writes the trace in place of the output."""
from __future__ import annotations

import collections
import io
import itertools
import os
import sys
from types import FrameType
from typing import Any, Callable, Iterable, NamedTuple

MOST_ITEMS, MOST_CHARACTERS, MOST_PRINTED = 200, 200, 1 << 16
TICK_SECONDS = 0.01
LINES_PER_TICK = 20000  # where there is no timer
LINES_BEFORE_SLEEP = 100000  # muted ones in a row, after which only output or a tick wakes us


class Terms(NamedTuple):
    """TOPPLE_TRACE, word by word."""
    source: str
    output: int
    free_steps: int
    turns: int
    samples: int
    last_steps: int

    @staticmethod
    def read(text: str) -> Terms:
        source, *numbers = text.split()
        return Terms(source, *map(int, numbers))


class Stopped(BaseException):
    """Ends a program that would not end by itself."""


class Value:
    """Writes one value, and runs none of the solution's code to do it."""

    def __init__(self) -> None:
        self.room = MOST_ITEMS

    def join(self, items: Iterable[Any], show: Callable[[Any], str]) -> str:
        parts = []
        for item in items:
            self.room -= 1
            if self.room < 0:
                parts.append("...")
                break
            parts.append(show(item))
        return ", ".join(parts)

    def show(self, value: Any, depth: int = 0) -> str:
        def inner(item: Any) -> str:
            return self.show(item, depth + 1) or "..."

        kind = type(value)
        if kind is int and value.bit_length() > 3 * MOST_CHARACTERS:
            return f"({value.bit_length()} bits)"
        if value is None or kind in (bool, int, float, complex, range):
            return repr(value)
        if kind in (str, bytes, bytearray):
            return repr(value[:MOST_CHARACTERS]) + "..." * (len(value) > MOST_CHARACTERS)
        if kind is io.StringIO and not value.closed:
            return inner(value.getvalue())
        if kind.__module__ in ("decimal", "fractions"):
            return str(value)[:MOST_CHARACTERS]
        if depth > 3:
            return "..."
        if issubclass(kind, dict):
            pairs = value.items() if kind is collections.OrderedDict else dict.items(value)
            return "{%s}" % self.join(pairs, lambda pair: f"{inner(pair[0])}: {inner(pair[1])}")
        for base, form in ((list, "[%s]"), (collections.deque, "[%s]"), (tuple, "(%s)"),
                           (set, "{%s}"), (frozenset, "{%s}")):
            if issubclass(kind, base):
                return form % self.join(getattr(base, "__iter__")(value), inner)
        if kind.__module__ == "queue" and hasattr(value, "queue"):
            return inner(value.queue)
        if kind.__module__ in ("__main__", "solution") and kind.__dictoffset__:
            fields = object.__getattribute__(value, "__dict__").items()
            return "{%s}" % self.join(fields, lambda field: f"{field[0]}: {inner(field[1])}")
        return ""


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
        self.said: dict[str, str] = {}
        self.place, self.unsaid = "", bytearray()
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

    def add_values(self, frame: FrameType) -> None:
        names = frame.f_code.co_names
        shared = frame.f_globals
        own = {} if frame.f_code.co_name == "<module>" else frame.f_locals
        for scope, name, value in itertools.chain(
                (("global", name, shared[name]) for name in names if name in shared),
                (("local", name, value) for name, value in list(own.items()))):
            text = "" if name.startswith("__") else Value().show(value)
            if text and self.said.get(f"{scope} {name}") != text:
                self.said[f"{scope} {name}"] = text
                self.records.append(f"{scope} {name} {text}")

    def add_stop(self, frame: FrameType, line: int) -> None:
        self.busy = True
        place = f"{len(self.own_frames(frame))} {frame.f_code.co_name}"
        if place != self.place:
            self.place, self.said = place, {}
        self.records.append(f"stop {line} {place}")
        self.add_printed()
        self.add_values(frame)
        self.steps += line > 0
        if self.samples < self.terms.samples:
            self.samples = 0
        self.muted_lines = 0
        self.busy = False

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        return self.on_event if self.is_own(frame) else None

    def on_event(self, frame: FrameType, event: str, _argument: object) -> Any:
        line = frame.f_lineno
        if line in self.muted:
            self.muted_lines += 1
            if not self.timed and self.muted_lines % LINES_PER_TICK == 0:
                self.tick(frame)
            elif self.timed and self.muted_lines > LINES_BEFORE_SLEEP:
                self.sleep()
        elif event == "return":
            self.add_stop(frame, 0)
        elif event == "line" and line:
            self.add_stop(frame, line)
            self.count_turn(line)
        return self.on_event

    def count_turn(self, line: int) -> None:
        self.turns[line] += 1
        if self.steps >= self.last_step:
            self.stop()
        if self.last_step == sys.maxsize and self.steps > self.terms.free_steps and \
                self.turns[line] > self.terms.turns:
            self.muted.add(line)
            self.records.append(f"mute {line}")

    def sleep(self) -> None:
        sys.settrace(None)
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
        self.keep_printed(data)

    def tick(self, frame: FrameType | None) -> None:
        """Takes a sample, once the program spends its time in muted lines alone."""
        frames = self.own_frames(frame)
        quiet, self.steps_at_tick = self.steps == self.steps_at_tick, self.steps
        if not self.terms.samples or not quiet or not frames or self.busy:
            return
        self.samples += 1
        if self.samples <= self.terms.samples:
            self.records.append(f"sample {frames[0].f_lineno or 0}")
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


def main() -> None:
    import signal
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
        signal.signal(signal.SIGPROF, lambda _, frame: tracer.tick(frame))
        signal.setitimer(signal.ITIMER_PROF, TICK_SECONDS, TICK_SECONDS)
    tracer.run(program)
    leave()


if __name__ == "__main__":
    main()
