"""Runs a script once for each request, each time in a fork of this interpreter.

The script never runs in the server itself, so every fork starts from the same clean state. A run's
cost is mostly the pages that it touches, so as little as possible happens after a fork.
`check/program/warm/server.rs` describes the requests and replies.
"""

import atexit
import builtins
import gc
import os
import resource
import sys
import types


def preload(source: str) -> None:
    """Imports the script's libraries here, once. Most of a short run's time goes on them."""
    known = {"driver", *getattr(sys, "stdlib_module_names", ())}
    for line in source.splitlines():
        if line.startswith(("import ", "from ")):
            words = line.partition("#")[0].replace(",", " ").split()
            for name in words[1:2] if words[0] == "from" else words:
                try:
                    if name in known:
                        __import__(name)
                except ImportError:
                    continue


def rehearse() -> None:
    """Reads and prints once, on streams of its own.

    The interpreter fills its caches on first use, and would otherwise do so again in every fork.
    """
    streams = sys.stdin, sys.stdout
    with open(__file__, encoding="utf-8") as sys.stdin, open(os.devnull, "w") as sys.stdout:
        print(input().split(), sys.stdin.readline().strip(), sys.stdin.read(), flush=True)
    sys.stdin, sys.stdout = streams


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
    return 0


def serve(script: str) -> None:
    """Answers requests until there are no more."""
    with open(script, "rb") as file:
        source = file.read()
    code = compile(source, script, "exec", dont_inherit=True)
    preload(source.decode(errors="replace"))
    rehearse()
    main = types.ModuleType("__main__")
    vars(main).update(__file__=script, __builtins__=builtins)
    sys.modules["__main__"] = main
    requests = os.open("requests", os.O_RDONLY)
    replies = os.open("replies", os.O_WRONLY)
    # A fork's collector then leaves the server's objects alone, and so copies none of their pages.
    gc.collect()
    gc.freeze()
    unit = 1 if sys.platform == "darwin" else 1024

    os.write(replies, b"ready\n")
    while os.read(requests, 1):
        if os.fork() == 0:
            status = 1
            try:
                status = run(code, main)
            finally:
                os._exit(status)
        if os.wait()[1] == 0:
            peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
            os.write(replies, b"done %d\n" % (peak * unit))
        else:
            os.write(replies, b"failed\n")


if __name__ == "__main__":
    # Its module is about to be replaced, and must outlive that.
    SERVER = sys.modules["server"] = sys.modules["__main__"]
    del sys.argv[0]
    serve(sys.argv[0])
