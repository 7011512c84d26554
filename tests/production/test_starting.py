import logging
import socket

import pytest
from django.core.exceptions import ImproperlyConfigured

from crazy8site import environment
from crazy8site.log_lines import DiscreetFormatter
from tests.harness.site import crazy8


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


def test_an_unreachable_database_stops_the_start_with_one_line(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgres://me:hunter2@127.0.0.1:{closed.getsockname()[1]}/cards"
        result = crazy8("serve", "--port", 0, env={"CRAZY8_DATA_DIR": tmp_path, "DATABASE_URL": url})
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert "Start PostgreSQL, or mend DATABASE_URL" in line
    assert "hunter2" not in line


@pytest.mark.django_db(transaction=True)
def test_a_health_probe_is_not_sent_to_https(client, settings):
    settings.SECURE_SSL_REDIRECT = True
    assert client.get("/healthz", headers={"Host": "anything"}).json()["broker"] == "ok"
    assert client.get("/").status_code == 301


@pytest.mark.parametrize(
    ("message", "args", "line"),
    [
        ("failed: %r", (KeyError("7H"),), "failed: KeyError"),
        ("failed: %r", (TimeoutError("no answer"),), "failed: 'TimeoutError: no answer'"),
        ("Task %(name)s raised: %(exc)s", ({"name": "wake", "exc": "KeyError('7H')"},), "Task wake raised: "),
        ("<Task exception=KeyError('7H')>", (), "<Task exception=***"),
        ("uri=/matches/1/?key=abc-123&hand=2", (), "uri=/matches/1/?key=***&hand=2"),
        ("/accounts/password/reset/key/1-abc/", (), "/accounts/password/reset/key/***/"),
        ("redis://:hunter2@redis:6379/0", (), "redis://***@redis:6379/0"),
    ],
)
def test_a_log_line_keeps_cards_and_keys_to_itself(message, args, line):
    record = logging.LogRecord("games", logging.ERROR, "", 0, message, args, None)
    assert DiscreetFormatter().format(record).replace("'", "") == line.replace("'", "")
