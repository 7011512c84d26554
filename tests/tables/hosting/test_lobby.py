from games.engine.rules import Rules
from games.models import Rating, Table
from games.tables.hosting import dealing, lobby
from games.tables.people import seats
from tests.harness.tables import person, refusal


def test_everyone_accepts_the_stake_before_the_deal(sitting):
    table = sitting("Ann", "Ben", bots=1, stake="Loser washes up", deal=False)
    assert refusal(dealing.deal, table.id, table.ids[0]) == "stake_not_accepted"
    lobby.accept_stake(table.id, table.ids[1], "Loser washes up")
    lobby.change_choices(table.id, table.ids[0], lobby.Choices(Rules(), 0, "Loser cooks"))
    assert refusal(dealing.deal, table.id, table.ids[0]) == "stake_not_accepted"
    assert refusal(lobby.accept_stake, table.id, table.ids[1], "Loser washes up") == "stake_changed"
    lobby.accept_stake(table.id, table.ids[1], "Loser cooks")
    dealing.deal(table.id, table.ids[0])
    assert table.match.stake == "Loser cooks"


def test_with_nobody_there_a_lobby_closes_after_six_hours_and_a_match_is_ended_after_thirty_days(sitting):
    lobby_only, playing, attended = (
        sitting("Ann", deal=False),
        sitting("Ben", "Cal"),
        sitting("Dee", deal=False),
    )
    never_opened = lobby.open_table(person("Eve"), lobby.Choices(Rules(), 0))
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
    seats.leave(table.id, table.ids[0])
    assert table.table.host == table.people[1]
    seats.leave(table.id, table.ids[1])
    assert table.table.closed
