"""With no arguments this opens the window; anything else is the command line."""

import builtins
import gc
import os
import sys
import warnings


def main() -> int:
    # A windowed program on Windows starts without these streams.
    for name in "stdout", "stderr":
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    # Nothing here uses linear algebra, so NumPy need not start threads for it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Beautiful Soup only decodes files here, and its optional CSS selectors are slow to import.
    sys.modules.setdefault("soupsieve", None)  # type: ignore[arg-type]
    warnings.filterwarnings("ignore", "The soupsieve package")
    if len(sys.argv) > 1:
        gc.set_threshold(100_000)  # a command makes many objects and few cycles
        from wordladder_gui.cli import run as run_command

        code = run_command(sys.argv[1:])
        gc.freeze()  # spares the collections that Python makes on the way out
        return code
    gc.disable()  # what the launch makes is kept anyway; Jobs turns it on again
    plain_import = builtins.__import__
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ImportError as error:
        print(f"wordladder: the window cannot open, as Qt did not load: {error}", file=sys.stderr)
        return 1
    # For its optional features, PySide would read the source of every module imported after it.
    builtins.__import__ = plain_import
    from wordladder_gui.ui.app import run

    return run()


if __name__ == "__main__":
    sys.exit(main())
