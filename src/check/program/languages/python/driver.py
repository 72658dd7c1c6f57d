"""Calls a Python solution that is only a function or a class."""

from __future__ import annotations

import importlib
import os
import sys
import types
from collections.abc import Callable
from itertools import islice
from typing import NoReturn

# LeetCode imports each of these, and all that it holds. A later name hides an earlier one.
SUPPLIED = (
    "string",
    "re",
    "datetime",
    "collections",
    "heapq",
    "bisect",
    "copy",
    "math",
    "random",
    "statistics",
    "itertools",
    "functools",
    "operator",
    "io",
    "sys",
    "json",
    "builtins",
    "typing",
)


def supplied_names() -> dict[str, object]:
    """The names that a solution may use without importing them."""
    modules = {name: importlib.import_module(name) for name in SUPPLIED}
    names: dict[str, object] = {"os": os}
    for module in modules.values():
        public = [name for name in vars(module) if not name.startswith("_")]
        for name in getattr(module, "__all__", public):
            names[name] = getattr(module, name)
    return {**names, **modules}


def compile_solution() -> types.CodeType:
    """The solution's code, which has not run yet."""
    path = os.path.join(os.path.dirname(__file__), "solution.py")
    with open(path, "rb") as source:
        # This passes on our `from __future__ import annotations`, so none of its own is evaluated.
        return compile(source.read(), path, "exec", dont_inherit=False)


# Made on import, so that a warm server does it once.
SOLUTION = sys.modules["solution"] = types.ModuleType("solution")
vars(SOLUTION).update(supplied_names())
CODE = compile_solution()


def refuse(reason: str) -> NoReturn:
    """Exits with the status of a program that cannot start."""
    sys.stderr.write(f"ladderdiff: {reason}\n")
    sys.exit(127)


def find(name: str) -> Callable[..., object]:
    """The function of this name, or the method of a new instance."""
    owner: object = SOLUTION
    if not hasattr(owner, name):
        usual = getattr(SOLUTION, "Solution", None)
        for value in [usual] if hasattr(usual, name) else vars(SOLUTION).values():
            if isinstance(value, type) and hasattr(value, name):
                owner = value()
                break
        else:
            refuse(f"no function or method is called {name}")
    function: Callable[..., object] = getattr(owner, name)
    return function


def answer_cases(name: str, arguments: int) -> None:
    """Runs the solution's top level once, and calls its function for each case."""
    numbers = map(int, sys.stdin.buffer.read().split())

    def argument() -> list[list[int]]:
        rows, columns = next(numbers), next(numbers)
        return [list(islice(numbers, columns)) for _ in range(rows)]

    exec(CODE, vars(SOLUTION))
    answers = ""
    for _ in range(next(numbers)):
        solve, given = find(name), [argument() for _ in range(arguments)]
        try:
            answers += f"{solve(*given)}\n"
        except TypeError as error:
            if error.__traceback__ and error.__traceback__.tb_next is None:
                refuse(f"{name} does not take the parameters that the judge passes")
            raise
    with open(os.environ["OUTPUT_PATH"], "wb") as file:
        file.write(answers.encode())


def lists(name: str) -> None:
    """Passes the ladders and the snakes."""
    answer_cases(name, 2)


def matrix(name: str) -> None:
    """Passes the board."""
    answer_cases(name, 1)
