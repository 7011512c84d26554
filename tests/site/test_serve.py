import re
import signal
import socket
import sys

import httpx
import pytest

from tests.harness.process import Process, free_port
from tests.harness.site import CHECKOUT, crazy8

pytestmark = pytest.mark.servers


def test_pages_come_with_a_strict_content_security_policy(site):
    response = httpx.get(site.url)
    assert response.status_code == 200
    assert "script-src 'self'" in response.headers["Content-Security-Policy"]
    assert "unsafe" not in response.headers["Content-Security-Policy"]


def test_static_files_are_compressed_and_may_be_kept_for_ever(site):
    path = re.search(r'"(/static/[^"]+\.[0-9a-f]{12}\.css)"', httpx.get(site.url).text)[1]
    response = httpx.get(site.url + path, headers={"Accept-Encoding": "gzip"})
    assert response.headers["Content-Encoding"] == "gzip"
    assert "immutable" in response.headers["Cache-Control"]


@pytest.mark.parametrize(
    ("asker", "encoding"),
    [("none", "gzip"), ("same-origin", "gzip"), ("same-site", None), ("cross-site", None)],
)
def test_a_page_is_compressed_unless_another_site_asked_for_it(site, asker, encoding):
    response = httpx.get(site.url, headers={"Accept-Encoding": "gzip", "Sec-Fetch-Site": asker})
    assert response.headers.get("Content-Encoding") == encoding
    assert "Play now" in response.text


def test_it_listens_on_one_loopback_address_only(site):
    with pytest.raises((ConnectionRefusedError, TimeoutError)):
        socket.create_connection(("127.0.0.2", site.port), timeout=2)


def test_a_busy_port_gets_one_line(site):
    result = crazy8("serve", "--port", site.port, env=site.env)
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert f"Port {site.port} is already in use" in line


def test_an_unwritable_data_folder_gets_one_line(tmp_path):
    (tmp_path / "a file").touch()
    result = crazy8("serve", env={"CRAZY8_DATA_DIR": tmp_path / "a file" / "data"})
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert "Set CRAZY8_DATA_DIR" in line


@pytest.mark.parametrize("command", ["worker", "sweep"])
def test_the_production_commands_ask_for_redis(tmp_path, command):
    result = crazy8(command, env={"CRAZY8_DATA_DIR": tmp_path})
    assert result.returncode == 1
    assert "Set REDIS_URL" in result.stderr


def test_ctrl_c_and_sigterm_stop_it_quietly_and_it_starts_again(new_site):
    site = new_site()
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        site.start()
        assert httpx.get(site.url).status_code == 200
        assert site.stop(signal_number) == 0
    said = [line for line in site.log.splitlines() if not line.startswith("There is no admin yet.")]
    assert said == [f"Eights Club is open at {site.url}/ (Ctrl-C stops it)"] * 2


def test_plain_daphne_runs_the_site_from_an_empty_data_folder(tmp_path):
    port = free_port()
    with Process(
        [sys.executable, "-m", "daphne", "-p", port, "crazy8site.asgi:application"],
        ready="Listening on",
        log_file=tmp_path / "daphne.log",
        env={"CRAZY8_DATA_DIR": tmp_path / "data"},
        cwd=CHECKOUT,
    ):
        assert httpx.get(f"http://127.0.0.1:{port}/accounts/signup/").status_code == 200
