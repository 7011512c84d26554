"""Who may do what at a table."""

from games.engine.rules import Rules
from games.protocol.incoming import (
    AddBot,
    BackToLobby,
    Deal,
    End,
    GiveSeat,
    Leave,
    Lock,
    NextHand,
    Pause,
    Readmit,
    Remove,
    Restart,
    Resume,
    Return,
    Seed,
    SetLevel,
    SitOut,
    Skip,
    StandIn,
)
from games.tables import play, writing
from games.tables.policy.commands import ChangeTerms
from games.tables.policy.state import Terms
from tests.harness.tables import person, refusal


def test_only_the_host_runs_the_table(sitting):
    lobby = sitting("Ann", "Ben", bots=1, deal=False)
    bot = lobby.table.members.last().pk
    for command in (ChangeTerms(Terms(Rules(), 0)), AddBot(), SetLevel(bot, "expert"), Deal(), SitOut()):
        assert lobby.refusal(1, command) == "host_only", command
    table = sitting("Ann", "Ben", rules=Rules(target=60))  # not rated
    for command in (
        Remove(bot),
        Readmit(bot),
        Lock(),
        StandIn(0),
        Skip(0),
        GiveSeat(0, 1),
        NextHand(1),
        End(),
        Restart(),
        BackToLobby(),
    ):
        assert table.refusal(1, command) == "host_only", command


def test_whoever_has_left_in_one_tab_must_come_back_before_they_do_more_in_another(sitting):
    table = sitting("Ann", bots=1)
    table.do(0, Leave())
    assert (table.state.paused, table.refusal(0, Resume())) == ("pause_empty", "away")
    table.do(0, Return())
    assert not table.state.paused


def test_a_watcher_cannot_put_a_bot_in_a_rated_seat(sitting):
    table = sitting("Ann", "Ben")
    watcher = table.arrive(person("Cal")).user
    table.wait(60)
    assert table.refusal(watcher, StandIn(0)) == "no_seat"


def test_a_watcher_cannot_end_a_pause(sitting):
    table = sitting("Ann", "Ben")
    watcher = table.arrive(person("Cal")).user
    table.do(0, Pause())
    assert table.refusal(watcher, Resume()) == "host_only"


def test_nobody_moves_for_a_seat_that_a_bot_is_playing(sitting):
    table = sitting("Ann", "Ben")
    table.do(0, Leave())
    assert refusal(writing.append, table.live, play.move(table.ids[0], "draw", 2)) == "away"


def test_a_random_value_counts_only_for_the_hash_that_its_giver_saw(sitting):
    table = sitting("Ann", "Ben")
    dealt = table.match.secret.commitment
    assert table.refusal(1, Seed(dealt, "ab" * 8)) == "stale"
