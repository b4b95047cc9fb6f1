"""Python loads this before a program."""

import _thread
import atexit
import builtins
import io
import sys
import time

STDOUT, FLUSHING = sys.stdout, _thread.allocate_lock()


def flush_often() -> None:
    """Shows what was printed before a TLE. Unbuffered output would slow every print."""
    try:
        while True:
            time.sleep(0.1)
            with FLUSHING:
                STDOUT.flush()
    except (OSError, ValueError):  # the program has closed it
        pass


def open_file(file: object, *rest: object, **named: object) -> object:
    is_stdin = file in ("/dev/stdin", "./dev/stdin", "dev/stdin")
    return io.open(0 if is_stdin else file, *rest, **named)  # type: ignore  # noqa: UP020


atexit.register(FLUSHING.acquire)  # Python aborts if it ends during a flush
_thread.start_new_thread(flush_often, ())
if sys.platform == "win32":
    builtins.open = open_file
