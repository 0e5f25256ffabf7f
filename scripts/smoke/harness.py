"""Runs a built command as a user would, in an empty folder.

    QIPAN=dist/qipan python3 -m unittest discover scripts/smoke

QIPAN    the command
RUNNER   what runs it, if this machine cannot: `wine`, or `qemu-aarch64 -L /usr/aarch64-linux-gnu`
"""

import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

RUNNER = os.environ.get("RUNNER", "").split()
QIPAN = os.path.abspath(shutil.which(os.environ["QIPAN"]) or os.environ["QIPAN"])
IS_WINDOWS = QIPAN.lower().endswith(".exe")
# Only a run that has hung takes this long.
PATIENCE = 300


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="棋盘 qipan ", ignore_cleanup_errors=True)
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def start(self, *words, program=QIPAN, **variables):
        process = subprocess.Popen(
            [*RUNNER, program, *words],
            cwd=self.folder,
            env=os.environ | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def qipan(self, line, *words, given="", status=0, **variables):
        """What it prints, on either stream."""
        process = self.start(*line.split(), *words, **variables)
        printed, _ = process.communicate(given, timeout=PATIENCE)
        self.assertEqual(process.returncode, status, printed)
        return printed

    def wait_for(self, condition):
        end = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), end)
            time.sleep(0.01)

    def start_count(self, n, name, **variables):
        """Returns once the checkpoint has grown twice, and so holds a finished unit."""
        count = self.start("queens", "count", str(n), "--threads", "1", "--checkpoint", name, **variables)
        file, sizes = self.folder / name, {0}
        self.wait_for(lambda: sizes.add(file.stat().st_size if file.exists() else 0) or len(sizes) > 2)
        return count
