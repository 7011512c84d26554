"""Every kind of page, on PostgreSQL and Redis, with each request on another web process than the last."""

import csv
import io
import re
from html import unescape
from itertools import cycle

from django.contrib import admin
from django.urls import reverse

from tests.harness import wait_until
from tests.harness.player import Player, play_until

PASSWORD = "a long enough password"


def test_a_player_signs_up_plays_and_visits_every_kind_of_page(cluster, server_log, tmp_path):
    webs = cycle(cluster.webs)

    def visit(player, *paths):
        response = None
        for path in paths:
            response = player.http.get(next(webs).url + path)
            assert response.status_code == 200, path
        return response

    pia, quin = (Player(next(webs), name).sign_up(PASSWORD) for name in ("Pia Pages", "Quin Pages"))
    stranger = Player(next(webs), "Stranger")
    visit(stranger, "/", "/rules/", "/host/", "/watch/", "/leaderboard/", "/manifest.webmanifest")
    visit(stranger, "/accounts/signup/", "/accounts/login/", "/accounts/password/reset/")

    code = pia.host(rated="on")
    visit(stranger, f"/t/{code}/", f"/watch/{code}/")
    visit(pia, *(f"/t/{code}/{page}" for page in ("", "rules/", "lessons/", "qr.svg")))
    seats = [pia.sit(code), quin.join(code).sit(code)]
    seats[0].send("deal")
    match_id = play_until(seats, lambda play: play["version"] > 3)["match"]
    match = f"/matches/{match_id}/"
    visit(pia, "/", "/matches/", match)
    play_until(seats)
    for seat in seats:
        seat.close()

    assert "Quin Pages" in visit(pia, match).text
    assert match in visit(pia, "/matches/").text
    visit(pia, f"{match}replay/", "/profile/", "/leaderboard/", "/accounts/", "/accounts/password/change/")
    assert "Pia Pages" in str(list(csv.reader(io.StringIO(visit(pia, f"{match}scores.csv").text))))
    (tmp_path / "record.json").write_bytes(visit(pia, f"{match}record.json").content)
    assert "Verified" in cluster.manage("verify", tmp_path / "record.json")
    assert match_id in visit(pia, "/accounts/data.json").text
    assert pia.post(f"{match}review/").status_code == 200
    wait_until(lambda: visit(pia, f"{match}review/").json()["state"] == "done", "the worker's review")

    pia.submit(f"{match}share/")
    shared = re.search(r"\?key=[\w-]+", visit(pia, match).text)[0]
    visit(stranger, match + shared, f"{match}replay/{shared}")
    pia.submit(f"{match}withdraw/")
    assert stranger.http.get(match + shared).status_code == 404

    cluster.manage("createsuperuser", "--promote", "Pia Pages")
    assert "/admin/games/match/" in visit(pia, "/admin/").text
    opened = set()
    for model in admin.site._registry:
        listing = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        visit(pia, f"{listing}?q=Pia")
        page = visit(pia, listing).text
        visit(pia, *(listing + unescape(query) for query in set(re.findall(r'href="(\?[^"]+)"', page))))
        if row := re.search(rf'href="({listing}[^/"]+/)change/', page):
            # Other tests may have left an event, whose row leads to its own page.
            leads_to = pia.http.get(f"{row[1]}change/").headers.get("Location", "")
            visit(pia, leads_to if leads_to.startswith("/e/") else f"{row[1]}change/", f"{row[1]}history/")
            opened.add(model.__name__)
    assert opened >= {"User", "Match"}

    visit(quin, "/accounts/delete/")
    quin.submit("/accounts/delete/", password=PASSWORD, sure="on")
    assert "Quin Pages" not in visit(pia, match).text
    pia.submit("/accounts/logout/")
    pia.submit("/accounts/login/", login="pia pages", password=PASSWORD)
    assert "Traceback" not in server_log()
