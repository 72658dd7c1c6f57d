"""Runs a script once for each request, each time in a fork of this interpreter.

The script never runs in the server itself, so every fork starts from the same clean state.
`mod.rs`, beside this file, describes the requests and replies.
"""

from __future__ import annotations

import atexit
import builtins
import dis
import gc
import os
import sys
import types

# The exit status of a fork that leaves children of its own.
LEFT_CHILDREN = 113


def preload(code: types.CodeType) -> None:
    """Imports the script's libraries here, once. Most of a short run's time goes on them."""
    known = {"driver", *getattr(sys, "stdlib_module_names", ())}
    for instruction in dis.get_instructions(code):
        if instruction.opname == "IMPORT_NAME" and instruction.argval in known:
            try:
                __import__(instruction.argval)
            except ImportError:
                continue


def run(code: types.CodeType, main: types.ModuleType) -> int:
    """Runs the script, does what the interpreter would on its way out, and gives the status."""
    try:
        exec(code, vars(main))
    except SystemExit as request:
        if request.code not in (None, 0):
            return 1
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
    # This closes, and so flushes, the files that the script left open.
    vars(main).clear()
    gc.collect()
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return 0
    return LEFT_CHILDREN


def serve(script: str) -> None:
    """Answers requests until there are no more."""
    with open(script, "rb") as source:
        code = compile(source.read(), script, "exec", dont_inherit=True)
    preload(code)
    main = types.ModuleType("__main__")
    vars(main).update(__file__=script, __builtins__=builtins)
    sys.modules["__main__"] = main
    requests = os.open("requests", os.O_RDONLY)
    replies = os.open("replies", os.O_WRONLY)
    # A fork's collector then leaves the server's objects alone, and so copies none of their pages.
    gc.freeze()

    os.write(replies, b"ready\n")
    while os.read(requests, 1):
        if os.fork() == 0:
            status = 1
            try:
                status = run(code, main)
            finally:
                os._exit(status)
        _, status, usage = os.wait3(0)
        if status == 0:
            peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
            os.write(replies, b"done %d\n" % peak)
        elif os.WEXITSTATUS(status) == LEFT_CHILDREN:
            os.write(replies, b"unheld it starts other processes\n")
        else:
            os.write(replies, b"failed\n")


if __name__ == "__main__":
    # Its module is about to be replaced, and must outlive that.
    SERVER = sys.modules["server"] = sys.modules["__main__"]
    del sys.argv[0]
    serve(sys.argv[0])
