"""Nothing that a command does grows with the length of a hand."""

import pytest

from games.engine import match
from games.engine.log import Act, By, Entry
from games.engine.match import apply, begin
from games.engine.rules import Rules
from games.models import Checkpoint
from games.protocol.incoming import (
    Pause,
    Resume,
)
from games.tables import (
    checkpoints,
    live_match,
    overview,
    reading,
    writing,
)


@pytest.fixture
def replayed(monkeypatch):
    """The entries that the engine has been given."""
    entries = []
    for module in (live_match, match):
        monkeypatch.setattr(
            module, "apply", lambda state, entry: entries.append(entry) or apply(state, entry)
        )
    return entries


def lengthen(table, entries):
    live = table.live
    while live.state.version < entries:
        live = writing.append(live, lambda _: Entry(Act.PAUSE, 0, By.HOST)).live
        live = writing.append(live, lambda _: Entry(Act.RESUME, 0, By.PLAYER)).live


def test_loading_a_long_hand_replays_only_its_last_entries(sitting, replayed):
    table = sitting("Ann", "Ben")
    lengthen(table, 1000)
    for load in (lambda: table.live, lambda: overview.load_all([table.match])[table.match.pk]):
        replayed.clear()
        assert load().state.version == 1001
        assert len(replayed) < checkpoints.EVERY


@pytest.mark.django_db(transaction=True)
def test_a_command_keeps_the_match_in_memory_even_when_it_is_refused(sitting, replayed, monkeypatch):
    monkeypatch.setattr(writing.broadcast, "send", lambda *_: None)
    table = sitting("Ann", "Ben")
    lengthen(table, 100)
    table.do(0, Pause())
    replayed.clear()
    assert table.refusal(0, Pause()) == "paused"
    table.do(0, Resume())
    assert len(replayed) <= 4


@pytest.mark.slow
def test_a_checkpoint_gives_the_same_match_as_the_whole_log(sitting, monkeypatch):
    monkeypatch.setattr(checkpoints, "EVERY", 7)
    table = sitting(
        "Ann",
        "Ben",
        bots=4,
        rules=Rules(scoring="countdown", keep_hands=True, powers={"2": "draw 2"}, stacking="rank"),
    )
    for version in range(20, 400, 20):
        table.play_until(lambda state, version=version: state.end or state.version >= version)
    restored = table.live
    assert Checkpoint.objects.get().version > restored.state.version - 7
    state = begin(restored.state.setup)
    for stored in table.match.log.order_by("number")[1:]:
        state = apply(state, stored.entry)
    Checkpoint.objects.update(layout=0, data=b"from another release")
    assert (restored.state, restored.memory) == (state, table.live.memory)


def test_a_checkpoint_of_an_earlier_hand_is_passed_over(sitting):
    table = sitting("Ann", "Ben", rules=Rules(target=2000))
    lengthen(table, checkpoints.EVERY)
    table.play_until(lambda state: state.hand.number == 2)
    assert reading.load(table.match.public_id).state.hand.number == 2


def test_the_table_ends_a_match_whose_log_is_full(sitting, monkeypatch):
    monkeypatch.setattr(live_match, "MOST_ENTRIES", 12)
    table = sitting("Ann", "Ben")
    lengthen(table, 11)
    assert (len(table.log), table.log[-1], table.match.state) == (12, (Act.END, None, "table"), "ended")
