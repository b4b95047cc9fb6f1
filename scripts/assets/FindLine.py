"""Shows what a Python file is doing when it runs out of time.

In a second run, `sitecustomize` calls `start` before Python runs the file. So the file
is started as in the judged run, and no call of ours is on its stack.
"""

from __future__ import annotations

import faulthandler
import os
import sys
import threading
import time
import traceback
from collections import deque
from types import TracebackType

# Python 3.13 takes over a minute to print all the calls of an endless recursion.
MOST_CALLS = 100
STACKS = open("../stacks", "a", encoding="utf-8")  # noqa: SIM115
RECURSION = open("../recursion", "a", encoding="utf-8")  # noqa: SIM115


def write_recursion_error(error: BaseException | None) -> None:
    """Writes a traceback with the innermost calls. Any other error is ignored."""
    if not isinstance(error, RecursionError):
        return
    faulthandler.cancel_dump_traceback_later()
    innermost: deque[TracebackType] = deque(maxlen=MOST_CALLS)
    call = error.__traceback__
    while call:
        innermost.append(call)
        call = call.tb_next
    traceback.print_exception(
        type(error), error, innermost[0], file=RECURSION, chain=False
    )
    RECURSION.flush()
    os._exit(1)


def write_stacks_on_pypy(seconds: float) -> None:
    """Writes what faulthandler would. PyPy's faulthandler gives wrong line numbers.

    This thread cannot run during one long call, such as `min(range(10**13))`, so that
    gives no line. Many short calls, such as `in` on a list, often give none either.
    """
    time.sleep(seconds)
    for frame in reversed(list(sys._current_frames().values())):
        STACKS.write("Thread (most recent call first):\n")
        STACKS.writelines(reversed(traceback.format_stack(frame, MOST_CALLS)))
    STACKS.flush()
    os._exit(1)


def write_prints_at_once() -> None:
    """`python -u` would do this too, but it removes `sys.stdout.buffer.raw`.

    A file that makes its own stdout keeps its buffer.
    """
    sys.stdout.reconfigure(write_through=True)  # type: ignore
    sys.stdout.buffer.write = sys.stdout.buffer.raw.write  # type: ignore


def start(seconds: float) -> None:
    """After `seconds`, the stacks are written and the program is stopped."""
    write_prints_at_once()
    sys.excepthook = lambda _kind, error, _calls: write_recursion_error(error)
    threading.excepthook = lambda raised: write_recursion_error(raised.exc_value)
    if sys.implementation.name == "pypy":
        threading.Thread(
            target=write_stacks_on_pypy, args=[seconds], daemon=True
        ).start()
    else:
        # Its timer needs no Python code to run, so it also works inside one long call.
        faulthandler.dump_traceback_later(seconds, file=STACKS, exit=True)
