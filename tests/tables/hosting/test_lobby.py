from games.engine.rules import Rules
from games.tables.hosting import dealing, lobby
from games.tables.people import seats
from games.tables.upkeep import sweeper
from tests.harness.tables import refusal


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


def test_an_idle_lobby_is_closed_and_an_unfinished_match_never_is(sitting):
    idle, playing = sitting("Ann", deal=False), sitting("Ben", "Cal")
    idle.wait(sweeper.IDLE_LOBBY.total_seconds() + 1)
    fresh = sitting("Dee", deal=False)
    sweeper.close_idle_tables()
    assert [one.table.closed for one in (idle, playing, fresh)] == [True, False, False]


def test_a_host_who_leaves_the_lobby_hands_it_on_and_the_last_person_closes_it(sitting):
    table = sitting("Ann", "Ben", bots=1, deal=False)
    seats.leave(table.id, table.ids[0])
    assert table.table.host == table.people[1]
    seats.leave(table.id, table.ids[1])
    assert table.table.closed
