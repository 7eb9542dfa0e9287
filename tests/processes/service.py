"""A program that a test starts, ends without warning, and starts again."""

import os
import signal
import subprocess
from contextlib import suppress

from tests.processes.running import PATIENCE


class Service:
    """It has a process group of its own, so that its children end with it and nothing else does."""

    def __init__(self, words, log, ends_at=signal.SIGKILL, **options):
        self.words, self.log, self.ends_at = words, log, ends_at
        self.options = {"cwd": log.parent} | options
        self._process = None

    def __enter__(self):
        self._start()
        return self

    def __exit__(self, *_):
        self._kill()
        print(f"$ {self.log.stem}\n{self.log.read_text(errors='replace')[-6000:]}")

    def restart(self):
        self._kill()
        self._start()

    @property
    def ended(self):
        process = self._process
        return process is not None and process.poll() is not None and process is self._process

    def _start(self):
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(
                self.words,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,
                **self.options,
            )

    def _kill(self):
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, self.ends_at)
            process.wait(PATIENCE)
