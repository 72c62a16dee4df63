"""Runs the script that its arguments name. Python is started with -S, since the start-up hooks of
installed packages can take far longer than a solution; this puts back what solutions need."""
import os
import site
import sys


def flush_and_leave(*_: object) -> None:
    """What a script had printed when its time ran out often shows the mistake."""
    try:
        sys.stdout.flush()
    finally:
        os._exit(1)


def hide_this_frame() -> None:
    """The script runs one call deep, which must not count against its limit on recursion."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(get_limit() + 1)
    vars(sys).update(getrecursionlimit=lambda: get_limit() - 1,
                     setrecursionlimit=lambda limit: set_limit(limit + (0 < limit < 2 ** 31 - 1)))


def shift_clock(start: int) -> None:
    """Runs of a generator within one second must not all take one seed from the clock."""
    import time
    real = time.time
    offset = start - real()
    vars(time).update(time=lambda: real() + offset)


signals = __import__("_signal")  # importing `signal` would slow every start
signals.signal(signals.SIGVTALRM, flush_and_leave)
site.setquit()
prefix = os.path.dirname(os.path.dirname(sys.executable))
if os.path.exists(f"{prefix}/pyvenv.cfg"):  # a virtual environment; Debian's `site` must be told
    sys.prefix = sys.exec_prefix = prefix
sys.path += [*site.getsitepackages([prefix]), site.getusersitepackages(), *site.getsitepackages()]
if "TOPPLE_CLOCK" in os.environ:
    shift_clock(int(os.environ["TOPPLE_CLOCK"]))
del sys.argv[0]
warm = sys.argv[0] == "--warm" and sys.argv.pop(0) and __import__("topple_warm")

script = type(sys)("__main__")
script.__file__ = sys.argv[0]
vars(script).update(__builtins__=sys.modules["builtins"], __annotations__={})
this_module, sys.modules["__main__"] = sys.modules["__main__"], script
try:
    with open(script.__file__, "rb") as source:
        code = compile(source.read(), script.__file__, "exec")
    if warm:
        sys.argv += warm.serve(script.__file__)
    hide_this_frame()
    # Some versions count `exec` as one more call.
    type(hide_this_frame)(code, vars(script))()  # type: ignore
    if warm:
        warm.leave_quickly(vars(script))
except Exception as failure:
    # The traceback starts at the solution's own code.
    frames = failure.__traceback__
    while frames and "/topple_source." not in frames.tb_frame.f_code.co_filename:
        frames = frames.tb_next
    sys.excepthook(type(failure), failure.with_traceback(frames), frames)
    sys.exit(1)
