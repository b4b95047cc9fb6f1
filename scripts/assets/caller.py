"""Calls `solution` in Main.py on the numbers from stdin, and writes its value to a file."""

from __future__ import annotations

import ast
import numbers
import os
import sys
import types
from collections.abc import Iterator


def seats(values: Iterator[int]) -> list[list[int]]:
    return [[next(values), next(values)] for _ in range(next(values))]


def without_own_tests(statements: list[ast.stmt]) -> list[ast.stmt]:
    """Drops what calls `solution`, reads input or exits, and what builds on that."""
    kept = []
    dropped = {"solution", "input", "stdin", "open", "exit", "quit"}
    for statement in statements:
        nodes = list(ast.walk(statement))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        stored = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        used = {name.id for name in names if isinstance(name.ctx, ast.Load)}
        used |= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        if not used & dropped or "solution" in stored:
            kept.append(statement)
        elif isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            kept.append(statement)
            dropped.add(statement.name)
        else:
            dropped |= stored
    return kept


def main() -> None:
    values = map(int, sys.stdin.read().split())
    arguments = next(values), next(values), seats(values), seats(values)
    result = os.path.abspath("../returned")
    path = os.path.join(os.path.dirname(__file__), "Main.py")
    with open(path, encoding="utf-8") as source:
        tree = ast.parse(source.read())
    tree.body = without_own_tests(tree.body)
    module = sys.modules["Main"] = types.ModuleType("Main")
    module.__file__ = path
    try:
        exec(compile(tree, path, "exec", dont_inherit=True), vars(module))  # noqa: S102
        value = module.solution(*arguments)
    except Exception as error:  # noqa: BLE001
        import traceback  # only here, as it is slow to load

        frames = error.__traceback__ and error.__traceback__.tb_next
        traceback.print_exception(type(error), error, frames)
        sys.exit(1)
    is_number = isinstance(value, numbers.Real) and not isinstance(value, bool)
    with open(result, "w", encoding="utf-8") as file:
        if value is not None:
            file.write(str(int(value)) if is_number and value % 1 == 0 else repr(value))


main()
