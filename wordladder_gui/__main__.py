"""With no arguments this opens the window; anything else is the command line."""

import sys


def main() -> int:
    if len(sys.argv) > 1:
        from wordladder_gui.cli import run as run_command

        return run_command(sys.argv[1:])
    from wordladder_gui.ui.app import run

    return run()


if __name__ == "__main__":
    sys.exit(main())
