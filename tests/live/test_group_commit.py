"""Moves of many tables in one INSERT."""

import asyncio

import pytest

from games.engine.refusal import Refused
from games.live import group_commit
from games.models import LogEntry
from games.tables import broadcast, play, writing
from tests.harness.tables import Sitting

pytestmark = pytest.mark.django_db(transaction=True)


def draw_at_once(tables):
    """Takes each table with its match as this process last saw it."""

    async def draw():
        moves = [group_commit.append(live, play.move(table.ids[0], "draw", 1)) for table, live in tables]
        return await asyncio.gather(*moves, return_exceptions=True)

    return asyncio.run(draw())


def test_moves_share_an_insert_and_nobody_is_told_before_it(monkeypatch):
    tables, steps, insert = [Sitting("Ann", "Ben"), Sitting("Cal", "Dee")], [], writing.insert
    monkeypatch.setattr(writing, "insert", lambda rows: (insert(rows), steps.append(len(rows))))
    monkeypatch.setattr(broadcast, "send", lambda *_: steps.append("told"))
    written = draw_at_once([(table, table.live) for table in tables])
    assert steps == [2, "told", "told"]
    assert [one.live.state.hand.hands for one in written] == [table.state.hand.hands for table in tables]


def test_a_move_that_another_process_was_first_to_make_is_refused_alone():
    tables = [(table, table.live) for table in (Sitting("Ann", "Ben"), Sitting("Cal", "Dee"))]
    first, seen = tables[0]
    writing.append(seen, play.move(first.ids[0], "draw", 1))
    late, other = draw_at_once(tables)
    assert (type(late), late.code, other.live.state.version) == (Refused, "stale", 2)
    assert LogEntry.objects.filter(number__gt=1).count() == 2
