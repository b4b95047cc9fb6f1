"""On Windows, Python loads this first, so that a program can open /dev/stdin."""

import builtins
import io
from typing import Any


def open_file(file: Any, *rest: Any, **named: Any) -> Any:
    is_stdin = file in ("/dev/stdin", "./dev/stdin", "dev/stdin")
    return io.open(0 if is_stdin else file, *rest, **named)  # noqa: UP020


builtins.open = open_file
