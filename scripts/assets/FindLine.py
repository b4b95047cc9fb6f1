"""Runs a Python file again after a TLE, and writes where it was into `../calls`.

The arguments are the seconds after which the file is stopped, and its path.
"""

from __future__ import annotations

import faulthandler
import os
import runpy
import sys
import threading
import time
import traceback
from collections import deque
from types import TracebackType

# Python 3.13 takes over a minute to print all the calls of an endless recursion.
MOST_CALLS = 100
CALLS = open("../calls", "w", encoding="utf-8")  # noqa: SIM115


def end() -> None:
    CALLS.flush()
    os._exit(1)


def write_error(error: BaseException | None) -> None:
    """Writes the error with its innermost calls, as a traceback."""
    if error is None or isinstance(error, SystemExit):
        return
    faulthandler.cancel_dump_traceback_later()
    innermost: deque[TracebackType] = deque(maxlen=MOST_CALLS)
    call = error.__traceback__
    while call:
        innermost.append(call)
        call = call.tb_next
    traceback.print_exception(type(error), error, innermost[0], file=CALLS, chain=False)
    end()


def write_stacks_on_pypy(seconds: float) -> None:
    """Writes what faulthandler would. PyPy's faulthandler gives wrong line numbers."""
    time.sleep(seconds)
    for frame in reversed(list(sys._current_frames().values())):
        CALLS.write("Thread (most recent call first):\n")
        CALLS.writelines(reversed(traceback.format_stack(frame, MOST_CALLS)))
    end()


def main() -> None:
    seconds = float(sys.argv[1])
    sys.argv = sys.argv[2:]
    sys.excepthook = lambda _kind, error, _calls: write_error(error)
    threading.excepthook = lambda raised: write_error(raised.exc_value)
    if sys.implementation.name == "pypy":
        threading.Thread(
            target=write_stacks_on_pypy, args=[seconds], daemon=True
        ).start()
    else:
        # Its timer needs no Python code to run, so it also works inside one long call.
        faulthandler.dump_traceback_later(seconds, file=CALLS, exit=True)
    runpy.run_path(sys.argv[0], run_name="__main__")


main()
