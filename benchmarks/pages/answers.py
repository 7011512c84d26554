"""How long each page takes over HTTP. The two sites are asked in turn, so noise falls on both alike."""

import statistics

import httpx

from tests.harness.process import PATIENCE

WARM_UPS, ROUNDS = 1, 11
MATCHES, PLAYERS = "/admin/games/match/", "/admin/accounts/user/"
# Who asks, and for what. "(none)" marks a search that finds nothing.
PAGES = {
    "home": ("Ann", "/"),
    "history": ("Ann", "/matches/"),
    "history: older": ("Ann", "/matches/?before=m400"),
    "history: rules": ("Ann", "/matches/?rules=party"),
    "history: result": ("Ann", "/matches/?result=won"),
    "history: dates": ("Ann", "/matches/?since=2020-01-02&until=2020-01-05"),
    "history: rules, result (none)": ("Ann", "/matches/?rules=party&result=ended"),
    "history: opponent": ("Ann", "/matches/?opponent=beatrice"),
    "history: opponent, result (none)": ("Ann", "/matches/?opponent=beatrice&result=ended"),
    "history: part of a name": ("Ann", "/matches/?opponent=tric"),
    "history: part of many names": ("Ann", "/matches/?opponent=e"),
    "history: part of a name (none)": ("Ann", "/matches/?opponent=zzz"),
    "profile": ("Ann", "/profile/"),
    "leaderboard": ("Ann", "/leaderboard/"),
    "score sheet": ("Ann", "/matches/{match}/"),
    "replay": ("Ann", "/matches/{match}/replay/"),
    "replay: frames": ("Ann", "/matches/{match}/replay/?hand=1&frames"),
    "record": ("Ann", "/matches/{match}/record.json"),
    "admin: matches": ("Root", MATCHES),
    "admin: state, rules (none)": ("Root", f"{MATCHES}?state=finished&rules=countdown"),
    "admin: room code": ("Root", f"{MATCHES}?q=100400"),
    "admin: name": ("Root", f"{MATCHES}?q=ann"),
    "admin: part of many names": ("Root", f"{MATCHES}?q=player"),
    "admin: busiest name, rules (none)": ("Root", f"{MATCHES}?q=hosta&rules=countdown"),
    "admin: busiest name, state (none)": ("Root", f"{MATCHES}?q=hosta&state=ended"),
    "admin: Hosts group, matches": ("Hosta", MATCHES),
    "admin: Hosts group, state (none)": ("Hosta", f"{MATCHES}?state=paused"),
    "admin: Hosts group, both (none)": ("Hosta", f"{MATCHES}?state=finished&rules=countdown"),
    "admin: Hosts group, name (none)": ("Hosta", f"{MATCHES}?q=ann"),
    "admin: players": ("Root", PLAYERS),
    "admin: superusers": ("Root", f"{PLAYERS}?role=superuser"),
    "admin: players in the Hosts group": ("Root", f"{PLAYERS}?role=host"),
    "admin: inactive (none)": ("Root", f"{PLAYERS}?is_active__exact=0"),
    "admin: guests by name": ("Root", f"{PLAYERS}?q=visitor"),
}


def time_pages(small, large, known):
    """Each page's median on each site, in milliseconds."""
    medians = {}
    with httpx.Client(trust_env=False, timeout=PATIENCE) as http:
        for page, (who, path) in PAGES.items():
            cookie = {"Cookie": f"sessionid={known['sessions'][who]}"}
            times = {small.url: [], large.url: []}
            for _ in range(WARM_UPS + ROUNDS):
                for url, taken in times.items():
                    response = http.get(url + path.format(**known), headers=cookie).raise_for_status()
                    taken.append(1000 * response.elapsed.total_seconds())
            medians[page] = [statistics.median(taken[WARM_UPS:]) for taken in times.values()]
    return medians
