import asyncio
import threading
from queue import SimpleQueue
from types import SimpleNamespace

from games.tables import broadcast, play, writing
from tests.harness.process import PATIENCE


def test_nobody_is_told_of_a_move_until_it_is_committed(
    sitting, monkeypatch, django_capture_on_commit_callbacks
):
    table, told = sitting("Ann", "Ben"), []
    monkeypatch.setattr(broadcast, "send", lambda table_id, news: told.append(news))
    with django_capture_on_commit_callbacks(execute=True):
        written = writing.append(table.live, play.move(table.ids[0], "draw", 1))
        assert told == []
    assert told == [broadcast.NewEntries(table.match.public_id, written.entries)]


def test_a_worker_sends_all_its_news_from_one_loop_and_so_keeps_its_connection(monkeypatch):
    loops = SimpleQueue()

    async def group_send(group, message):
        loops.put(asyncio.get_running_loop())

    monkeypatch.setattr(broadcast, "get_channel_layer", lambda: SimpleNamespace(group_send=group_send))
    used = set()
    for version in range(3):
        broadcast.send(1, broadcast.Disconnected([version]))
        used.add(loops.get(timeout=PATIENCE))
    assert len(used) == 1


def test_the_layer_is_first_loaded_by_the_sender_since_a_daemon_thread_may_be_killed_halfway(monkeypatch):
    loaders, get_layer = SimpleQueue(), broadcast.get_channel_layer
    monkeypatch.setattr(broadcast, "_outbox", None)
    monkeypatch.setattr(
        broadcast, "get_channel_layer", lambda: loaders.put(threading.current_thread()) or get_layer()
    )
    broadcast.send(1, broadcast.Disconnected([1]))
    assert loaders.get(timeout=PATIENCE) is threading.current_thread()
