"""The real `crazy8 serve`, on a free port and a data folder of its own."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.harness.environment import clean_environment
from tests.harness.process import PATIENCE, Process, free_port

CHECKOUT = Path(__file__).resolve().parents[2]
CRAZY8 = (sys.executable, str(CHECKOUT / "manage.py"))


def crazy8(*args, env, program=CRAZY8, cwd=None, timeout=PATIENCE):
    """Run a command to its end, whatever its exit status."""
    command = [*program, *map(str, args)]
    return subprocess.run(
        command, env=clean_environment(**env), cwd=cwd, capture_output=True, text=True, timeout=timeout
    )


class Site(Process):
    """`with Site(env={"CRAZY8_BOT_DELAY": 1}) as site:` starts it, and clears it away afterwards."""

    def __init__(self, env=None, *, args=(), program=CRAZY8):
        self.folder = Path(tempfile.mkdtemp(prefix="crazy8-site-"))
        self.program = program
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.ws_url = f"ws://127.0.0.1:{self.port}"
        super().__init__(
            [*program, "serve", "--port", self.port, *args],
            ready=f":{self.port}/",
            log_file=self.folder / "serve.log",
            env={"CRAZY8_DATA_DIR": self.folder / "data", "CRAZY8_BOT_DELAY": 0} | (env or {}),
            cwd=self.folder,
        )
        self.data_dir = Path(self.env["CRAZY8_DATA_DIR"])

    def manage(self, *args, timeout=PATIENCE):
        """Run `crazy8 ARGS` on this site's data, and return what it prints."""
        result = crazy8(*args, env=self.env, program=self.program, cwd=self.folder, timeout=timeout)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    def close(self):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def __exit__(self, *error):
        self.close()
