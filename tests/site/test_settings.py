import json
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.auth.models import Group
from django.db import connection, transaction

from tests.harness.site import crazy8

# Never connected to.
REDIS = {"REDIS_URL": "redis://127.0.0.1:1/0", "DATABASE_URL": "postgres://127.0.0.1:1/cards"}


def read_settings(folder, *names, **env):
    script = (
        f"import json, django.conf; print(json.dumps([getattr(django.conf.settings, n) for n in {names}]))"
    )
    result = crazy8("shell", "--no-imports", "-c", script, env={"CRAZY8_DATA_DIR": folder} | env)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_processes_that_start_together_make_one_private_secret_key(tmp_path):
    with ThreadPoolExecutor() as pool:
        keys = {key for (key,) in pool.map(lambda _: read_settings(tmp_path, "SECRET_KEY"), range(3))}
    assert keys == {(tmp_path / "secret_key").read_text()}
    assert len(keys.pop()) >= 50
    assert stat.S_IMODE((tmp_path / "secret_key").stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("env", "reset", "backend"),
    [
        ({"REDIS_URL": " ", "EMAIL_URL": ""}, True, "console"),
        (REDIS, False, "dummy"),
        (REDIS | {"EMAIL_URL": "smtp+tls://me:secret@127.0.0.1:1"}, True, "smtp"),
    ],
)
def test_passwords_can_be_reset_only_where_the_mail_can_be_read(tmp_path, env, reset, backend):
    found = read_settings(tmp_path, "PASSWORD_RESET", "EMAIL_BACKEND", "DEBUG", **env)
    assert found == [reset, f"django.core.mail.backends.{backend}.EmailBackend", False]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("CRAZY8_BOT_DELAY", "soon"),
        ("CRAZY8_HTTPS", "maybe"),
        ("DATABASE_URL", "mysql://me:hunter2@localhost/cards"),
        ("REDIS_URL", "localhost:6379"),
        ("EMAIL_URL", "smtp://me:hunter2@localhost:port"),
    ],
)
def test_a_wrong_setting_gets_one_line_that_names_it_and_gives_no_password_away(tmp_path, name, value):
    result = crazy8("check", env={"CRAZY8_DATA_DIR": tmp_path, name: value})
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert line.startswith(f"{name} must ")
    assert "hunter2" not in line


def test_the_deployment_checks_pass_behind_https(tmp_path):
    env = {"CRAZY8_DATA_DIR": tmp_path, "CRAZY8_HTTPS": 1, "ALLOWED_HOSTS": "cards.example.org"} | REDIS
    result = crazy8("check", "--deploy", "--fail-level", "WARNING", env=env)
    assert result.returncode == 0, result.stderr


@pytest.mark.django_db(transaction=True)
def test_sqlite_lets_threads_read_then_write_at_once_without_locking_them_out():
    def add_groups(_):
        for _ in range(10):
            with transaction.atomic():
                Group.objects.create(name=f"group {Group.objects.count()}")
        connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add_groups, range(4)))
    assert Group.objects.filter(name__startswith="group").count() == 40
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL
