"""Presses that arrive together, at two web processes on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

from tests.harness.player import Player


def test_two_devices_at_once_get_one_try_each_player_their_own(cluster):
    at_noon = f"Etc/GMT{datetime.now(UTC).hour - 12:+}"
    devices = []
    for name in ("Dara", "Dino"):
        first, second = (Player(site, name) for site in cluster.webs)
        first.host()
        second.http.cookies["sessionid"] = first.http.cookies["sessionid"]
        devices += [first, second]
    for one in devices:
        one.http.cookies["time_zone"] = at_noon
        one.http.get("/")
    with ThreadPoolExecutor(len(devices)) as pool:
        tables = list(pool.map(lambda one: one.submit("/daily/"), devices))
    assert tables[0] == tables[1] != tables[2] == tables[3]
    assert all(table.startswith("/t/") for table in tables)
