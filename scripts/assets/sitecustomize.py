"""On Windows, Python loads this first, so that a program can open the judge's /dev/stdin."""

import builtins
import io


def open_file(file: object, *rest: object, **named: object) -> object:
    is_stdin = file in ("/dev/stdin", "./dev/stdin", "dev/stdin")
    return io.open(0 if is_stdin else file, *rest, **named)  # type: ignore  # noqa: UP020


builtins.open = open_file  # type: ignore
