"""Pages about a match with a seat that began late."""

import pytest

from games.engine.rules import Rules
from games.history.profile import profile
from tests.harness.latecomers import with_a_latecomer
from tests.harness.pages import visitor
from tests.harness.tables import person
from tests.history.test_score_sheet import csv_rows, get


def test_the_sheet_chart_csv_history_and_figures_start_a_latecomer_where_they_came(sitting):
    table = with_a_latecomer(sitting, Rules(scoring="family", hand_limit=2))
    opening = table.state.totals[2]
    final = table.play_until().state.totals
    arrival = f"Cal joined for hand 2, starting on {opening} point"

    page = get(table)
    assert page.text.index("Not yet playing") < page.text.index(arrival) < page.text.rindex('class="scores"')
    assert page.context["sheet"].totals == list(final)
    ann, bot, cal = (trace.points.split() for trace in page.context["chart"].traces)
    assert (len(ann), len(cal)) == (3, 2)
    assert cal[0] in (ann[1], bot[1])

    heading, first, second, _, note = rows = csv_rows(get(table, "scores.csv"))
    assert {len(row) for row in rows} == {len(heading)}
    assert (first[-2:], second[-2:]) == (["", ""], [str(final[2] - opening), str(final[2])])
    assert note[1].startswith(arrival)

    assert "From hand 2" in visitor(person("Cal")).get("/matches/").text
    assert "From hand" not in visitor(person("Ann")).get("/matches/").text
    figures = profile(person("Cal"))
    assert (figures.overall.hands, figures.penalties) == (1, final[2] - opening)


@pytest.mark.parametrize(("scoring", "target"), [("pagat", 100), ("countdown", 0)])
def test_a_seat_that_is_yet_to_be_dealt_in_shows_its_start_and_leaves_the_target(sitting, scoring, target):
    table = with_a_latecomer(sitting, Rules(scoring=scoring))
    scores = list(table.state.scores)
    root = visitor(person("Root", is_staff=True, is_superuser=True))
    for end in (lambda: None, table.end):
        end()
        page, admin = get(table), root.get(f"/admin/games/match/{table.match.pk}/change/")
        assert page.context["chart"].target == target
        assert "from hand 2" in admin.text
        for shown in (page, admin):
            assert shown.context["sheet"].totals == scores
            assert f"First to {target} wins" in shown.text
            assert "Cal joined for hand 2" in shown.text
        assert csv_rows(get(table, "scores.csv"))[1][-1] == ""
