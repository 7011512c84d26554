"""What docker-compose.yml and docs/operators/backups.md say to run, as plain processes on loopback."""

import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psycopg
import yaml

from tests.harness.environment import clean_environment
from tests.harness.process import PATIENCE, Process, find_program, free_port
from tests.harness.services import PostgreSQL
from tests.harness.site import CHECKOUT, CRAZY8, Site


def compose_services(*options, **env):
    """The services, as the real Compose tool reads them."""
    docker = shutil.which("docker")
    if docker and subprocess.run([docker, "compose", "version"], capture_output=True).returncode == 0:
        tool = [docker, "compose"]
    else:
        tool = [find_program("docker-compose", install="docker-compose")]
    with tempfile.NamedTemporaryFile() as no_settings:
        command = [*tool, "--env-file", no_settings.name, *options, "config"]
        text = subprocess.check_output(command, cwd=CHECKOUT, env=clean_environment(**env), timeout=PATIENCE)
    return yaml.safe_load(text)["services"]


def documented(heading):
    """The first shell block under this heading."""
    page = (CHECKOUT / "docs/operators/backups.md").read_text()
    return re.search(rf"# {heading}\n.*?```sh\n(.*?)```", page, re.DOTALL)[1]


def sh(line, folder, env):
    script = f'crazy8() {{ {shlex.join(CRAZY8)} "$@"; }}; {line}'
    options = {"cwd": folder, "env": clean_environment(**env), "timeout": PATIENCE}
    return subprocess.run(["sh", "-c", script], capture_output=True, text=True, **options)


def succeed(result):
    assert result.returncode == 0, result.stdout + result.stderr


class Stack:
    """Only volumes, host names and ports are changed. `web`, `worker`, `sweeper`, `redis` are Processes."""

    def __init__(self, folder, cleanup, template):
        self.folder = folder
        self.services = compose_services(CRAZY8_BOT_DELAY=0, CRAZY8_METRICS_TOKEN="a-token-for-the-tests")
        self.postgres = cleanup.enter_context(PostgreSQL(folder))
        self.redis_port = free_port()
        (folder / "passwords").mkdir()
        succeed(self.run("passwords"))

        # What PostgreSQL's image does with its variables.
        password = Path(self.env("postgres")["POSTGRES_PASSWORD_FILE"]).read_text()
        with psycopg.connect(self.postgres.url, autocommit=True) as database:
            database.execute("CREATE DATABASE crazy8")
            database.execute(f"ALTER ROLE crazy8 PASSWORD '{password}'")
        self.client_env = {
            "PATH": f"{self.postgres.programs}:/usr/bin:/bin",
            "PGHOST": "127.0.0.1",
            "PGPORT": self.postgres.port,
            "PGPASSWORD": password,
        }

        find_program("redis-server", install="redis-server")
        where = ["--bind", "127.0.0.1", "--port", self.redis_port]
        self.redis = self._process("redis", "Ready to accept connections", *where)
        self.worker = self._process("worker", "is ready.")
        self.sweeper = self._process("sweeper", "is ready.")
        self.web = Site(self.env("web"), template=template)
        self.web.command = [*self.command("web"), "--host", "127.0.0.1", "--port", str(self.web.port)]
        for process in (self.redis, self.worker, self.sweeper, self.web):
            cleanup.push(process)
        self.redis.start()

    def _here(self, text):
        text = re.sub(r"(?<![\w./])/(passwords|data|backup)\b", rf"{self.folder}/\1", text)
        text = text.replace("postgres:5432", f"127.0.0.1:{self.postgres.port}")
        return text.replace("redis:6379", f"127.0.0.1:{self.redis_port}")

    def env(self, service):
        given = {"CRAZY8_DATA_DIR": "/data"} | (self.services[service].get("environment") or {})
        return {name: self._here(str(value)) for name, value in given.items()}

    def command(self, service):
        program, *words = map(self._here, self.services[service]["command"])
        return [*(CRAZY8 if program == "crazy8" else [program]), *words]

    def _process(self, service, ready, *more):
        options = {"log_file": self.folder / f"{service}.log", "env": self.env(service), "cwd": self.folder}
        return Process([*self.command(service), *more], ready=ready, **options)

    def run(self, service, **env):
        return sh(shlex.join(self.command(service)), self.folder, self.env(service) | env)

    def up(self):
        succeed(self.run("migrate"))
        for wait in (False, True):
            for process in (self.web, self.worker, self.sweeper):
                process.start(wait)

    def web_is_healthy(self):
        _, _, *words = self.services["web"]["healthcheck"]["test"]
        words = [word.replace(":8000", f":{self.web.port}") for word in words]
        return subprocess.run([sys.executable, *words], capture_output=True).returncode == 0

    def follow(self, heading):
        """Runs the block as one script, as it would run if pasted. Only a stop comes ahead of its turn."""
        script = []
        for line in documented(heading).splitlines():
            if inside := re.fullmatch(r"docker compose (?:exec|run) .*? (postgres|web|migrate) (.*)", line):
                env = self.client_env if inside[1] == "postgres" else self.env(inside[1])
                variables = " ".join(f"{name}={shlex.quote(str(value))}" for name, value in env.items())
                script.append(f"{variables} {self._here(inside[2])}")
            elif line.startswith("docker compose stop "):
                for service in line.removesuffix("&&").split()[3:]:
                    getattr(self, service).stop()
            else:
                script.append(line.replace("docker compose up -d", "echo going up"))
                assert "docker" not in script[-1]
        result = sh("\n".join(script), self.folder, {})
        if "going up" in result.stdout:
            self.up()
        return result


@contextmanager
def new_stack(template):
    with ExitStack() as cleanup:
        folder = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="crazy8-stack-"))
        yield Stack(Path(folder), cleanup, template)
