"""Who is dealt in to the next match, and who is told."""

import pytest

from games.engine.rules import Rules
from games.protocol.incoming import (
    AcceptStake,
    BackToLobby,
    Deal,
    End,
    Leave,
    Rematch,
    Restart,
)
from tests.harness.tables import person

UNRATED = Rules(target=60)


def seated(table):
    return [seat.name for seat in table.match.seats.all()]


def test_a_rematch_seats_latecomers_drops_leavers_and_moves_the_lead_on(sitting):
    table = sitting("Ann", "Ben", "Cal")
    first = table.match
    table.arrive(person("Dee"))
    table.do(2, Leave())
    assert table.refusal(0, Rematch()) == "stale"
    table.end()
    table.do(1, Rematch())
    assert table.match == first
    table.do(0, Rematch())
    assert seated(table) == ["Ann", "Ben", "Dee"]
    assert (table.state.hand.turn, table.match.rules) == (1, first.rules)
    assert table.match.secret.value != first.secret.value


def test_it_deals_in_only_those_who_are_there_or_have_asked_and_tells_the_rest(sitting):
    table = sitting("Ann", "Ben", "Cal", "Dee", rules=UNRATED)
    table.drop(table.people[3])
    table.wait(1)
    table.end()
    table.do(1, Rematch())
    table.drop(*table.people[1:3])
    table.do(0, Rematch())
    assert seated(table) == ["Ann", "Ben"]
    assert [table.notices(who) for who in (1, 2, 3)] == [
        [],
        ["missed_rematch"],
        ["missed_end", "missed_rematch"],
    ]
    table.arrive(table.people[2])
    table.end()
    table.do(0, Rematch())
    assert seated(table) == ["Ann", "Cal"]


def test_nor_does_a_deal_by_way_of_the_lobby_seat_someone_who_had_gone(sitting):
    table = sitting("Ann", "Ben", bots=1)
    table.end()
    table.drop(table.people[1])
    table.do(0, BackToLobby())
    table.do(0, Deal())
    assert seated(table) == ["Ann", "Bot Acorn"]


@pytest.mark.parametrize("ben_asked", [False, True])
def test_a_rated_table_never_turns_unrated_without_its_lobby_saying_so(sitting, ben_asked):
    table = sitting("Ann", "Ben", preset="party")
    table.play_until()
    if ben_asked:
        table.do(1, Rematch())
    table.drop(table.people[1])
    table.do(0, Rematch())
    assert table.match is None
    table.arrive(table.people[1])
    table.do(0, Deal())
    assert table.match.rated


def test_starting_again_is_one_command_and_keeps_the_seat_of_someone_who_is_offline(sitting):
    table = sitting("Ann", "Ben", rules=UNRATED)
    first, cal = table.match, person("Cal")
    table.arrive(cal)
    table.drop(table.people[1])
    table.do(0, Restart())
    first.refresh_from_db()
    assert (first.state, seated(table)) == ("ended", ["Ann", "Ben", "Cal"])
    assert table.member(1).notices == [{"code": "restarted", "match": first.public_id}]


def test_with_a_stake_to_accept_starting_again_opens_the_lobby_and_says_why(sitting):
    table = sitting("Ann", "Ben", rules=UNRATED, stake="tea", deal=False)
    table.do(1, AcceptStake("tea"))
    table.do(0, Deal())
    table.arrive(person("Cal"))
    table.do(0, Restart())
    assert (table.match, table.notices(1)) == (None, ["restarted"])


def test_a_host_who_left_the_match_still_has_their_table_afterwards(sitting):
    table = sitting("Ann", "Ben", bots=1)
    table.do(0, Leave())
    table.do(1, End())
    table.do(1, Rematch())
    assert seated(table) == ["Ben", "Bot Acorn"]
    table.arrive(table.people[0])
    table.do(0, End())


@pytest.mark.parametrize("again", [[End(), Rematch()], [Restart()]])
def test_nor_does_an_unrated_table_turn_rated_without_its_lobby_saying_so(sitting, again):
    table = sitting("Ann", "Ben", person("Otter", is_guest=True))
    table.do(2, Leave())
    table.wait(1)
    for command in again:
        table.do(0, command)
    assert table.match is None
    assert table.notices(2) == ["missed_end" if len(again) == 2 else "restarted"]
