"""The `qipan` command."""

import os
import signal
import sys

from ._qipan import run_command


def main() -> int:
    """Runs the command line, and returns its exit status."""
    # Python's own handler would only note Ctrl-C, for when the command returns.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # A copy with such a name is the engine. Any other, such as `__main__.py`, would only show in the help.
    name = os.path.basename(sys.argv[0])
    return run_command([name if name.lower().startswith("pbrain-") else "qipan", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
