"""Calls a Python solution that is only a function or a class."""

from __future__ import annotations

import importlib
import json
import os
import sys
import types
from collections.abc import Callable, Iterable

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
        return compile(source.read(), path, "exec", dont_inherit=True)


# Made on import, so that a warm server does it once.
SOLUTION = sys.modules["solution"] = types.ModuleType("solution")
vars(SOLUTION).update(supplied_names())
CODE = compile_solution()


def load(name: str) -> Callable[..., object]:
    """Runs the solution's top level, and gives the function or method of this name."""
    exec(CODE, vars(SOLUTION))
    owner: object = SOLUTION
    if not hasattr(owner, name):
        usual = getattr(SOLUTION, "Solution", None)
        for value in [usual] if hasattr(usual, name) else vars(SOLUTION).values():
            if isinstance(value, type) and hasattr(value, name):
                owner = value()
                break
        else:
            sys.stderr.write(f"no function or method is called {name}\n")
            sys.exit(127)
    function: Callable[..., object] = getattr(owner, name)
    return function


def write_answers(answers: Iterable[object]) -> None:
    """Puts one answer on each line of the answer file."""
    text = "".join(f"{answer}\n" for answer in answers)
    with open(os.environ["OUTPUT_PATH"], "wb") as file:
        file.write(text.encode())


def hackerrank(name: str) -> None:
    """Answers each case of a HackerRank input."""
    numbers = map(int, sys.stdin.buffer.read().split())

    def jumps() -> list[list[int]]:
        return [[next(numbers), next(numbers)] for _ in range(next(numbers))]

    solve = load(name)
    write_answers([solve(jumps(), jumps()) for _ in range(next(numbers))])


def leetcode(name: str) -> None:
    """Answers a LeetCode matrix."""
    board = json.loads(sys.stdin.buffer.read())
    write_answers([load(name)(board)])
