from games.engine.rules import Rules
from games.models import Rating, Table
from games.protocol.incoming import AcceptStake, Deal, Leave
from games.tables import opening
from games.tables.policy.commands import ChangeTerms
from games.tables.policy.state import Terms
from tests.harness.pages import visitor
from tests.harness.tables import person


def test_everyone_accepts_the_stake_before_the_deal(sitting):
    table = sitting("Ann", "Ben", bots=1, stake="Loser washes up", deal=False)
    assert table.refusal(0, Deal()) == "stake_not_accepted"
    table.do(1, AcceptStake("Loser washes up"))
    table.do(0, ChangeTerms(Terms(Rules(), 0, "Loser cooks")))
    assert table.refusal(0, Deal()) == "stake_not_accepted"
    assert table.refusal(1, AcceptStake("Loser washes up")) == "stake_changed"
    table.do(1, AcceptStake("Loser cooks"))
    table.do(0, Deal())
    assert table.match.stake == "Loser cooks"


def test_with_nobody_there_a_lobby_closes_after_six_hours_and_a_match_is_ended_after_thirty_days(sitting):
    lobby_only, playing, attended = (
        sitting("Ann", deal=False),
        sitting("Ben", "Cal"),
        sitting("Dee", deal=False),
    )
    never_opened = opening.open_table(person("Eve"), Terms(Rules(), 0))
    for table in (lobby_only, playing):
        table.drop(*table.people)
    playing.wait(6 * 3600 - 1)
    assert not Table.objects.filter(closed=True).exists()
    playing.wait(1)
    assert set(Table.objects.filter(closed=True)) == {lobby_only.table, never_opened}
    playing.wait(30 * 86_400 - 6 * 3600 - 1)
    assert not playing.table.closed
    playing.wait(1)
    assert (playing.table.closed, attended.table.closed) == (True, False)
    assert (playing.match.state, playing.log[-1]) == ("ended", ("end", None, "table"))
    assert not Rating.objects.exists()


def test_a_host_who_leaves_the_lobby_hands_it_on_and_the_last_person_closes_it(sitting):
    table = sitting("Ann", "Ben", bots=1, deal=False)
    assert table.on_leave(0) == ["hands_on", "rejoin"]
    table.do(0, Leave())
    assert (table.table.owner, table.on_leave(1)) == (table.people[1], ["closes"])
    table.do(1, Leave())
    assert table.table.closed


def test_guests_are_told_of_changed_rules_and_accept_the_stake_afresh(sitting):
    table = sitting("Ann", "Ben", stake="tea", deal=False)
    table.do(1, AcceptStake("tea"))
    table.do(0, ChangeTerms(Terms(Rules(), 0, "tea")))
    assert table.notices(1) == []
    table.do(0, ChangeTerms(Terms(Rules(target=500), 0, "tea")))
    assert (table.notices(0), table.notices(1)) == ([], ["rules_changed"])
    assert table.refusal(0, Deal()) == "stake_not_accepted"


def test_rules_that_are_saved_after_the_deputy_has_dealt_are_refused_in_words(sitting):
    table = sitting("Ann", "Ben", deal=False)
    table.drop(table.people[0])
    table.wait(120)
    table.do(1, Deal())
    form = {"preset": "family", "clock": 0}
    answer = visitor(table.people[0]).post(f"{table.table.get_absolute_url()}rules/", form)
    assert "These rules were not saved." in answer.text
    assert "The cards have been dealt already." in answer.text
