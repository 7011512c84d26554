"""Times a big club's pages over HTTP, on SQLite: `python -m benchmarks.pages.club`."""

import statistics

import httpx

from benchmarks.seating import in_site
from tests.harness import Site
from tests.harness.process import PATIENCE

WARM_UPS, ROUNDS = 3, 31
PAGES = {"club": "", "standings.csv": "standings.csv", "matches": "matches/", "members": "members/"}


def measure():
    """Medians, in milliseconds."""
    with Site() as site, httpx.Client(trust_env=False, timeout=PATIENCE) as http:
        known = in_site(site, "benchmarks.pages.club_seeding", "seed()")
        cookie, times = {"Cookie": f"sessionid={known['session']}"}, known["times"]
        for page, path in PAGES.items():
            url = site.url + known["path"] + path
            taken = [
                http.get(url, headers=cookie).raise_for_status().elapsed for _ in range(WARM_UPS + ROUNDS)
            ]
            times[page] = 1000 * statistics.median(one.total_seconds() for one in taken[WARM_UPS:])
    return times


if __name__ == "__main__":
    for name, ms in measure().items():
        print(f"{name}: {ms:.1f} ms")
