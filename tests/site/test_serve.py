import re
import signal
import socket
import sys
from contextlib import ExitStack

import httpx
import pytest

from tests.harness.process import Process, free_port
from tests.harness.site import CHECKOUT, PLAIN_HTTP, Site, crazy8, only_line


def test_static_files_are_compressed_and_may_be_kept_for_ever(site):
    path = re.search(r'"(/static/[^"]+\.[0-9a-f]{12}\.css)"', site.get().text)[1]
    response = site.get(path, headers={"Accept-Encoding": "gzip"})
    assert response.headers["Content-Encoding"] == "gzip"
    assert "immutable" in response.headers["Cache-Control"]


@pytest.mark.parametrize(
    ("asker", "encoding"),
    [("none", "gzip"), ("same-origin", "gzip"), ("same-site", None), ("cross-site", None)],
)
def test_a_page_is_compressed_unless_another_site_asked_for_it(site, asker, encoding):
    response = site.get(headers={"Accept-Encoding": "gzip", "Sec-Fetch-Site": asker})
    assert response.headers.get("Content-Encoding") == encoding
    assert "Play now" in response.text


def test_it_listens_on_one_loopback_address_only(site):
    with pytest.raises((ConnectionRefusedError, TimeoutError)):
        socket.create_connection(("127.0.0.2", site.port), timeout=2)


def test_a_busy_port_gets_one_line(site):
    line = only_line(crazy8("serve", "--port", site.port, env=site.env))
    assert f"Port {site.port} is already in use" in line


@pytest.mark.servers
def test_an_unwritable_data_folder_gets_one_line(tmp_path):
    (tmp_path / "a file").touch()
    line = only_line(crazy8("serve", env={"CRAZY8_DATA_DIR": tmp_path / "a file" / "data"}))
    assert "Set CRAZY8_DATA_DIR" in line


@pytest.mark.parametrize("command", ["worker", "sweep"])
@pytest.mark.servers
def test_the_production_commands_ask_for_redis(tmp_path, command):
    result = crazy8(command, env={"CRAZY8_DATA_DIR": tmp_path})
    assert "Set REDIS_URL" in only_line(result)


def test_ctrl_c_and_sigterm_stop_it_quietly_and_it_starts_again(new_site):
    site = new_site(template=None)  # A first start must be quiet too.
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        site.start()
        assert site.get().status_code == 200
        assert site.stop(signal_number) == 0
    said = [line for line in site.log.splitlines() if not line.startswith("There is no admin yet.")]
    assert said == [f"Eights Club is open at {site.url}/ (Ctrl-C stops it)"] * 2


@pytest.mark.servers
def test_plain_daphne_runs_the_site_from_an_empty_data_folder(tmp_path):
    port = free_port()
    with Process(
        [sys.executable, "-m", "daphne", "-p", port, "crazy8site.asgi:application"],
        ready="Listening on",
        log_file=tmp_path / "daphne.log",
        env={"CRAZY8_DATA_DIR": tmp_path / "data"},
        cwd=CHECKOUT,
    ):
        assert httpx.get(f"http://127.0.0.1:{port}/accounts/signup/", **PLAIN_HTTP).status_code == 200


def test_every_web_process_of_a_cluster_serves_pages(cluster):
    assert [web.get().status_code for web in cluster.webs] == [200, 200]


@pytest.mark.servers
def test_an_unreachable_database_stops_the_start_with_one_line(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgres://me:hunter2@127.0.0.1:{closed.getsockname()[1]}/cards"
        result = crazy8("serve", "--port", 0, env={"CRAZY8_DATA_DIR": tmp_path, "DATABASE_URL": url})
    line = only_line(result)
    assert "Start PostgreSQL, or mend DATABASE_URL" in line
    assert "hunter2" not in line


def test_it_takes_more_connections_than_the_shells_limit_on_open_files(template):
    site = Site(template=template)
    site.command = ["sh", "-c", 'ulimit -S -n 256; exec "$@"', "sh", *site.command]
    with site, ExitStack() as phones:
        for _ in range(300):
            phones.enter_context(socket.create_connection(("127.0.0.1", site.port)))
        assert site.get().status_code == 200
