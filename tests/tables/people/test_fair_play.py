"""Ways in which one person might cost another a rating, or leave a table with nobody at it."""

import pytest

from games.engine.refusal import Refused
from games.tables import play
from games.tables.hosting import control, dealing
from games.tables.people import seats


def test_a_rematch_against_someone_who_has_gone_is_not_rated(sitting):
    table = sitting("Ann", "Ben", preset="party")
    table.play_until()
    table.drop(table.people[1])
    dealing.rematch(table.id, table.ids[0])
    assert (table.state.phase, table.match.rated) == ("hand", False)


def test_a_pause_does_not_count_towards_a_rivals_minute(sitting):
    table = sitting("Ann", "Ben")
    table.play_until(lambda state: state.hand.turn == 1)
    control.pause(table.id, table.ids[0])
    table.wait(60)
    with pytest.raises(Refused, match="a minute's wait"):
        seats.stand_in(table.id, table.ids[0], 1)
    control.resume(table.id, table.ids[0])
    table.wait(59)
    with pytest.raises(Refused, match="a minute's wait"):
        seats.stand_in(table.id, table.ids[0], 1)
    table.wait(1)
    seats.stand_in(table.id, table.ids[0], 1)
    assert table.state.stand_ins == {1}


def test_the_wait_between_hands_is_nobodys_minute(sitting):
    table = sitting("Ann", "Ben", preset="countdown")
    went_out = table.play_until(lambda state: state.phase == "between").state.hand.turn
    table.wait(60)
    with pytest.raises(Refused, match="a minute's wait"):
        seats.stand_in(table.id, table.ids[0], went_out)


def test_a_host_who_idles_on_their_turn_can_be_stood_in_for_by_a_rival(sitting):
    table = sitting("Ann", "Ben")
    table.wait(60)
    seats.stand_in(table.id, table.ids[1], 0)
    assert table.state.stand_ins == {0}


def test_between_hands_the_minute_runs_from_when_the_rival_is_ready(sitting):
    table = sitting("Ann", "Ben", preset="countdown")
    live = table.play_until(lambda state: state.phase == "between")
    table.wait(60)
    play.ready(live, table.ids[1], 1)
    table.wait(59)
    with pytest.raises(Refused, match="a minute's wait"):
        seats.stand_in(table.id, table.ids[1], 0)
    table.wait(1)
    seats.stand_in(table.id, table.ids[1], 0)
    assert (table.state.stand_ins, table.state.hand.number) == ({0}, 2)


def test_whoever_left_in_one_tab_and_asks_for_a_rematch_in_another_is_dealt_in(sitting):
    table = sitting("Ann", bots=2)
    seats.leave(table.id, table.ids[0])
    table.end()
    dealing.rematch(table.id, table.ids[0])
    assert table.live.players == (table.ids[0], None, None)


def test_whoever_left_in_one_tab_can_resume_in_another(sitting):
    table = sitting("Ann", bots=1)
    seats.leave(table.id, table.ids[0])
    assert table.state.paused
    control.resume(table.id, table.ids[0])
    assert not table.state.paused
