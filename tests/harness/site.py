"""The real `crazy8 serve`, on a free port and a data folder of its own."""

import shutil
import sqlite3
import ssl
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import httpx

from tests.harness.environment import clean_environment
from tests.harness.process import PATIENCE, Process, free_port

CHECKOUT = Path(__file__).resolve().parents[2]
CRAZY8 = (sys.executable, str(CHECKOUT / "manage.py"))
DATABASE_FILE = "crazy8.sqlite3"
# No proxy, and no time spent on loading certificates that plain HTTP has no use for.
PLAIN_HTTP = {"trust_env": False, "verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), "timeout": PATIENCE}


def crazy8(*args, env, program=CRAZY8, cwd=None, timeout=PATIENCE):
    """Run a command to its end, whatever its exit status."""
    command = [*program, *map(str, args)]
    return subprocess.run(
        command, env=clean_environment(**env), cwd=cwd, capture_output=True, text=True, timeout=timeout
    )


def only_line(result):
    """What a command said as it gave up, which must be one line and no traceback."""
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    return line


def shell(script):
    """The arguments of `crazy8` that run this Python."""
    return ["shell", "--no-imports", "-c", script]


class Site(Process):
    """`with Site(env={"CRAZY8_BOT_DELAY": 1}) as site:` starts it, and clears it away afterwards.

    `template` is a folder made by `save_template`. A copy of it saves most of the work of a first start.
    `static` is another site's collected files alone.
    """

    def __init__(self, env=None, *, args=(), program=CRAZY8, template=None, static=None):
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
        self._template = template
        static = template / "static" if template else static
        if static and not (self.data_dir / "static").exists():
            shutil.copytree(static, self.data_dir / "static")

    def start(self, wait=True):
        # Not before now, since a test may bring a database of its own. A restart gets what it left.
        first_on_sqlite = self.popen is None and "DATABASE_URL" not in self.env
        if self._template and first_on_sqlite and not (self.data_dir / DATABASE_FILE).exists():
            shutil.copy(self._template / DATABASE_FILE, self.data_dir)
        return super().start(wait)

    def save_template(self, folder):
        """Copies the collected files and the migrated database. Call it before the site has a visitor."""
        shutil.copytree(self.data_dir / "static", folder / "static")
        with closing(sqlite3.connect(self.data_dir / DATABASE_FILE)) as database:
            database.execute("VACUUM INTO ?", [str(folder / DATABASE_FILE)])
        with closing(sqlite3.connect(folder / DATABASE_FILE)) as copy, copy:
            copy.execute("DELETE FROM games_webprocess")  # this site's own lease

    def get(self, path="/", **options):
        """As a visitor with no cookies."""
        return httpx.get(self.url + path, **PLAIN_HTTP, **options)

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
