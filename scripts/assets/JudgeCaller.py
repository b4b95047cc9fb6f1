"""Loads Main.py and calls its `solution`. src/choose/kind.rs lists the files used."""

import __future__

import ast
import os
import sys
import types
from numbers import Number, Real

FOLDER = os.path.abspath("..")
SOURCE = os.path.join(os.path.dirname(__file__), "Main.py")


def write(name: str, text: str) -> None:
    with open(os.path.join(FOLDER, name), "w", encoding="utf-8") as file:
        file.write(text)


def read_arguments() -> list:
    with open(os.path.join(FOLDER, "arguments"), encoding="utf-8") as file:
        numbers = map(int, file.read().split())

    def seats() -> list:
        return [[next(numbers), next(numbers)] for _ in range(next(numbers))]

    return [next(numbers), next(numbers), seats(), seats()]


def defines_the_function(statement: ast.stmt) -> bool:
    """Whether `statement` is a `def solution` that can take four arguments."""
    if not isinstance(statement, ast.FunctionDef) or statement.name != "solution":
        return False
    parameters = statement.args
    positional = len(parameters.posonlyargs) + len(parameters.args)
    required = positional - len(parameters.defaults)
    has_room_for_four = positional >= 4 or parameters.vararg is not None
    needs_a_keyword = None in parameters.kw_defaults
    return required <= 4 and has_room_for_four and not needs_a_keyword


def crash_with(error: BaseException) -> None:
    """Does not use `raise`, as the error from `exit()` would then end the run normally."""
    sys.excepthook(type(error), error, error.__traceback__)
    sys.exit(1)


def load() -> types.ModuleType:
    """Runs the top-level statements one at a time, so an error skips only its own.

    If the statement that defines the function fails, the run ends with a crash.
    A type hint `List` that is not imported is a usual cause of that.
    The crash shows the file's first error, as the site stops there.
    There is also a warning only if an earlier statement has failed.
    """
    module = sys.modules["Main"] = types.ModuleType("Main")
    module.__file__ = SOURCE
    with open(SOURCE, "rb") as file:
        tree = ast.parse(file.read(), SOURCE)
    first_error, flags = None, 0
    for statement in list(tree.body):
        tree.body = [statement]
        code = compile(tree, SOURCE, "exec", flags)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        try:
            exec(code, vars(module))  # noqa: S102
        except BaseException as error:  # noqa: BLE001
            if defines_the_function(statement):
                write("called", "")
                crash_with(error if first_error is None else first_error)
            if first_error is None:
                first_error = error
                text = f"line {statement.lineno}: {type(error).__name__}: {error}"
                write("load-error", text.rstrip(": "))
    return module


def takes(solution: object, arguments: list) -> bool:
    import inspect  # here, as it is slow to load

    if not callable(solution):
        return False
    try:
        inspect.signature(solution).bind(*arguments)
    except (TypeError, ValueError):
        return False
    return True


def main() -> None:
    arguments = read_arguments()
    solution = load().solution
    write("called", "")
    try:
        value = solution(*arguments)
    except TypeError as error:
        # A wrapper such as lru_cache can also fail before any code of the file runs.
        has_entered = error.__traceback__ and error.__traceback__.tb_next
        if not has_entered and not takes(solution, arguments):
            os.remove(os.path.join(FOLDER, "called"))
        raise
    if isinstance(value, Number) and not isinstance(value, (int, float)):
        write("number-type", type(value).__name__)
    if value is not None:
        is_number = isinstance(value, Real) and not isinstance(value, bool)
        is_whole = is_number and value % 1 == 0
        write("returned", str(int(value)) if is_whole else repr(value))


main()
