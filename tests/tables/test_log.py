import pytest
from django.db import IntegrityError, transaction

from games.engine.match import apply, begin
from games.engine.refusal import Refused
from games.engine.rules import PRESETS, Rules
from games.engine.view import view
from games.models import Match, Secret
from games.protocol.incoming import (
    Leave,
    NextHand,
)
from games.tables import play, writing


@pytest.mark.parametrize("preset", PRESETS)
def test_the_stored_log_replays_to_the_live_state(sitting, preset):
    table = sitting("Ann", "Ben", bots=1, preset=preset)
    live = table.play_until(lambda state: state.end or state.version > 150)
    replayed = begin(table.match.setup(list(table.match.seats.all())))
    for stored in table.match.log.order_by("number")[1:]:
        replayed = apply(replayed, stored.entry)
    for seat in range(3):
        assert view(replayed, seat) == view(live.state, seat) == view(table.state, seat)
    assert table.match.rows.count() == live.state.rows


def test_a_finished_match_stores_its_totals_and_places(sitting):
    table = sitting("Ann", "Ben", preset="family")
    state = table.play_until().state
    assert table.match.state == Match.State.FINISHED
    assert list(table.match.seats.values_list("total", "place")) == list(
        zip(state.totals, state.places, strict=True)
    )


def test_the_same_move_from_two_copies_of_the_match_is_stored_once(sitting):
    table = sitting("Ann", "Ben", rules=Rules(voluntary_draw="always"))
    one_process, another = table.live, table.live
    writing.append(one_process, play.move(table.ids[0], "draw", 1))
    with pytest.raises(Refused, match="stale"):
        writing.append(another, play.move(table.ids[0], "draw", 1))
    assert len(table.log) == 2


def test_a_copy_that_is_behind_catches_up_before_it_refuses(sitting):
    table = sitting("Ann", "Ben", rules=Rules(voluntary_draw="always"))
    behind = table.live
    writing.append(table.live, play.move(table.ids[0], "draw", 1))
    assert writing.append(behind, play.move(table.ids[0], "draw", 2)).live.state.version == 3


def test_an_entry_that_leaves_play_as_it_was_makes_no_move_stale(sitting):
    table = sitting("Ann", "Ben", "Cal")
    seen = table.live
    table.do(2, Leave())
    assert writing.append(seen, play.move(table.ids[0], "draw", 1)).live.state.version == 3


def test_the_next_hand_starts_when_everyone_is_ready_or_the_host_says_so(sitting):
    table = sitting("Ann", "Ben", rules=Rules(target=2000))
    between = table.play_until(lambda state: state.phase == "between")
    writing.append(between, play.ready(table.ids[0], 1))
    assert table.state.hand.number == 1
    writing.append(between, play.ready(table.ids[1], 1))
    assert table.state.hand.number == 2

    table.play_until(lambda state: state.phase == "between")
    table.do(0, NextHand(2))
    assert table.state.hand.number == 3


def test_a_table_holds_one_unfinished_match_and_an_account_one_seat(sitting):
    table = sitting("Ann", "Ben")
    with pytest.raises(IntegrityError), transaction.atomic():
        Match.objects.create(table=table.table, secret=Secret.objects.create(), first_lead=0)
    with pytest.raises(IntegrityError), transaction.atomic():
        table.match.seats.update(user=table.people[0])
