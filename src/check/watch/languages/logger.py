"""Runs a rewritten solution, and logs what it passes to `ladderdiff_see`. See `log.rs`."""

from __future__ import annotations

import atexit
import builtins
import os
import sys

LOG = os.fdopen(os.open(os.environ["LADDERDIFF_LOG"], os.O_WRONLY | os.O_CREAT, 0o600), "w")
room = int(os.environ["LADDERDIFF_ROOM"])


def word(value: object) -> str:
    """A whole number, one that is held as text, or anything else."""
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        return str(int(value))
    if isinstance(value, str) and value.strip().isdigit():
        return "'" + value.strip()
    return "?"


def words(value: object) -> str:
    """The value or, if it is a small record, its fields."""
    if isinstance(value, tuple) or (isinstance(value, list) and len(value) <= 3):
        fields = value[:6]
    elif isinstance(value, dict) and len(value) <= 3:
        fields = list(value.values())
    elif hasattr(value, "__dict__"):
        fields = list(vars(value).values())[:6]
    else:
        return word(value)
    return " ".join(map(word, fields))


def see(slot: int, value: object) -> object:
    """Logs the value and gives it back. Ends the process when the log is full."""
    global room
    LOG.write(f"{slot} {value if type(value) is int else words(value)}\n")
    room -= 1
    if room == 0:
        LOG.flush()
        os._exit(0)
    return value


def run(script: str) -> None:
    """Runs the script as the interpreter would."""
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=script)
    with open(script, "rb") as file:
        exec(compile(file.read(), script, "exec", dont_inherit=True), vars(main))


if __name__ == "__main__":
    atexit.register(LOG.flush)
    vars(builtins)["ladderdiff_see"] = see
    del sys.argv[0]
    run(sys.argv[0])
