import resource
from types import SimpleNamespace

import psutil
import pytest

from crazy8site.middleware import health
from tests.harness import wait_until


@pytest.mark.django_db(transaction=True)
def test_a_health_probe_is_not_sent_to_https(client, settings):
    settings.SECURE_SSL_REDIRECT = True
    assert client.get("/healthz", headers={"Host": "anything"}).json()["broker"] == "ok"
    assert client.get("/").status_code == 301


def test_a_database_that_takes_no_writes_is_not_ok(new_site):
    site = new_site()
    assert site.get("/healthz").status_code == 200
    server = psutil.Process(site.popen.pid)
    usual = server.rlimit(resource.RLIMIT_FSIZE)
    server.rlimit(resource.RLIMIT_FSIZE, (0, usual[1]))  # As on a full disk, reads work and writes fail.
    wait_until(lambda: site.get("/healthz").json()["database"] == "unwritable", "the fault to show", 10)
    assert site.get("/healthz?ignore=tables").status_code == 503
    server.rlimit(resource.RLIMIT_FSIZE, usual)
    wait_until(lambda: site.get("/healthz").status_code == 200, "the recovery")


@pytest.mark.django_db(transaction=True)
def test_a_disk_with_next_to_no_room_is_full(client, monkeypatch):
    monkeypatch.setattr(health, "disk_usage", lambda path: SimpleNamespace(free=4096))
    wait_until(lambda: client.get("/healthz").json()["database"] == "full", "the fault to show")
