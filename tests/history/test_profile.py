from games.models import Rating
from tests.harness.pages import queries_for
from tests.harness.tables import person


def test_others_see_a_rating_and_only_their_own_record(sitting, ann):
    sitting("Ann", "Ben").end()
    sitting("Ben", "Cal").end()
    sitting("Dee", bots=1, preset="party").play_until()
    page = ann.get("/profile/", {"player": " BEN "})
    assert (page.context["rating"].matches, page.context["rivalry"].matches) == (2, 1)
    assert "Cal" not in page.text
    for name in ("Dee", "Nobody", "\0"):
        missing = ann.get("/profile/", {"player": name})
        assert (missing.status_code, "No profile to show" in missing.text) == (404, True)
    ann.logout()
    assert ann.get("/profile/", {"player": "Ben"}).context["rivalry"] is None
    assert ann.get("/profile/").status_code == 302


def test_the_leaderboard_ranks_active_players_and_equal_ratings_share_a_rank(sitting, client):
    sitting("Ann", "Ben").end()
    sitting(person("Cal", is_active=False), "Dee").end()
    Rating.objects.update(provisional=False)
    leaders = client.get("/leaderboard/").context["leaders"]
    assert [(rank, rating.user.name) for rank, rating in leaders] == [(1, "Ben"), (1, "Dee"), (3, "Ann")]


def test_pages_make_as_many_queries_for_a_long_history_as_for_a_short_one(sitting, ann):
    urls = [
        "/matches/",
        "/matches/?opponent=be&result=lost",
        "/profile/",
        "/profile/?player=Ben",
        "/leaderboard/",
        "/accounts/data.json",
    ]
    sitting("Ann", "Ben").end()
    short = [len(queries_for(ann, url)) for url in urls]
    for number in range(22):
        sitting("Ann", "Ben", f"Player {number}").end()
    assert [len(queries_for(ann, url)) for url in urls] == short
