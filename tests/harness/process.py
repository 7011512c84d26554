"""A program that a test can start, stop, kill, freeze and start again."""

import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.harness.environment import clean_environment

PATIENCE = 60  # seconds; only a failing test waits this long

_ports_given = set()


def wait_until(condition, what="the condition", timeout=PATIENCE):
    """Poll until `condition()` gives something true, and return that."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}")
        time.sleep(0.02)
    return result


def free_port():
    """Never the same one twice: a server that is yet to start, or is down for now, holds no port."""
    while True:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        if port not in _ports_given:
            _ports_given.add(port)
            return port


def find_program(*names, install, folders=()):
    """The first of these programs on PATH or in `folders`. Without one, the test is skipped."""
    for folder in [None, *folders]:
        for name in names:
            if found := shutil.which(name, path=folder):
                return found
    pytest.skip(f"{names[0]} is missing: install it (on Debian, `apt install {install}`)")


class Process:
    stop_signal = signal.SIGTERM

    def __init__(self, command, *, ready, log_file, env=None, **popen_options):
        self.command = [str(word) for word in command]
        self.ready = ready  # what the program prints once it can be used
        self.log_file = Path(log_file)
        self.env = dict(env or {})
        self.popen_options = popen_options
        self.popen = None
        self._log_start = 0

    @property
    def log(self):
        """All that it has printed, over all its starts."""
        return self.log_file.read_text(errors="replace") if self.log_file.exists() else ""

    @property
    def running(self):
        return self.popen is not None and self.popen.poll() is None

    def start(self, wait=True):
        if not self.running:
            self._log_start = len(self.log)
            with self.log_file.open("ab") as log:
                self.popen = subprocess.Popen(
                    self.command,
                    env=clean_environment(**self.env),
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    **self.popen_options,
                )
        if wait:
            try:
                wait_until(self._is_ready, f"{self.ready!r} in {self.log_file}")
            except BaseException:
                self.kill()
                raise
        return self

    def _is_ready(self):
        if not self.running:
            raise RuntimeError(f"{' '.join(self.command)} exited:\n{self.log[self._log_start :]}")
        return self.ready in self.log[self._log_start :]

    def stop(self, signal_number=None):
        """Ask it to stop, wait, and return its exit status."""
        if self.running:
            self.popen.send_signal(signal_number or self.stop_signal)
            try:
                self.popen.wait(20)
            except subprocess.TimeoutExpired:
                self.kill()
        return self.popen and self.popen.returncode

    def kill(self):
        if self.running:
            self.popen.kill()
            self.popen.wait()

    def restart(self):
        self.stop()
        return self.start()

    @contextmanager
    def frozen(self):
        self.popen.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.popen.send_signal(signal.SIGCONT)

    def __enter__(self):
        with ExitStack() as cleanup:
            cleanup.push(self)  # A start that fails is cleared away too.
            self.start()
            cleanup.pop_all()
        return self

    def __exit__(self, *error):
        self.stop()
