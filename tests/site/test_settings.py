import json
import stat
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ImproperlyConfigured

from crazy8site import environment
from tests.harness.site import CHECKOUT, crazy8, only_line

# Never connected to.
REDIS = {"REDIS_URL": "redis://127.0.0.1:1/0", "DATABASE_URL": "postgres://127.0.0.1:1/cards"}


def read_settings(folder, *names, **env):
    script = f"import json, crazy8site.settings as s; print(json.dumps([getattr(s, n) for n in {names}]))"
    env["CRAZY8_DATA_DIR"] = folder
    result = crazy8("-c", script, env=env, program=[sys.executable], cwd=CHECKOUT)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


@pytest.mark.servers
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
@pytest.mark.servers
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
@pytest.mark.servers
def test_a_wrong_setting_gets_one_line_that_names_it_and_gives_no_password_away(tmp_path, name, value):
    line = only_line(crazy8("check", env={"CRAZY8_DATA_DIR": tmp_path, name: value}))
    assert line.startswith(f"{name} must ")
    assert "hunter2" not in line


@pytest.mark.servers
def test_the_deployment_checks_pass_behind_https(tmp_path):
    env = {"CRAZY8_DATA_DIR": tmp_path, "CRAZY8_HTTPS": 1, "ALLOWED_HOSTS": "cards.example.org"} | REDIS
    result = crazy8("check", "--deploy", "--fail-level", "WARNING", env=env)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    ("env", "blamed"),
    [
        ({"REDIS_URL": "redis://127.0.0.1:1/0"}, "DATABASE_URL"),
        ({"SECRET_KEY": "changeme"}, "SECRET_KEY"),
        ({"SECRET_KEY": "x" * 60}, "SECRET_KEY"),
        ({}, "ALLOWED_HOSTS"),
        ({"ALLOWED_HOSTS": "*"}, "ALLOWED_HOSTS"),
        ({"ALLOWED_HOSTS": "https://cards.example.org"}, "ALLOWED_HOSTS"),
        ({"ALLOWED_HOSTS": "cards.example.org:443"}, "ALLOWED_HOSTS"),
        ({"CRAZY8_DOMAIN": "https://cards.example.org/"}, "CRAZY8_DOMAIN"),
    ],
)
def test_a_public_site_refuses_unsafe_settings_by_name(monkeypatch, env, blamed):
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=f"^{blamed} must "):
        _ = environment.redis(), environment.secret_key(public=True), environment.allowed_hosts(https=True)


def test_a_home_networks_address_does_not_lock_out_this_machine(monkeypatch):
    monkeypatch.setenv("ALLOWED_HOSTS", "192.168.1.20")
    assert environment.allowed_hosts(https=False) == ["192.168.1.20", "localhost", "127.0.0.1", "[::1]"]
    assert environment.allowed_hosts(https=True) == ["192.168.1.20"]
