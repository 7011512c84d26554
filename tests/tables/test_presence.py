from datetime import timedelta

import pytest
from django.utils import timezone

from games.engine.refusal import Refused
from games.models import Connection, WebProcess
from games.protocol.incoming import Rematch
from games.tables import presence, store, sweeper


def test_a_reload_changes_nothing(sitting):
    table = sitting("Ann", "Ben")
    old, version = table.member(1).connections.get().pk, table.table.version
    presence.delete_connections([old])
    presence.connect([presence.Opened(table.id, table.member(1).pk)])
    presence.notice_the_gone(table.table.members.all())
    assert (table.table.version, Connection.objects.count()) == (version, 2)
    table.wait(300)
    assert [member.offline_since is None for member in table.table.members.all()] == [True, True]
    assert len(table.log) == 1


def test_players_of_a_dead_process_go_offline(sitting):
    table = sitting("Ann", "Ben")
    table.wait(6, site_up=False)
    sweeper.bury_dead_processes()
    assert [member.offline_since is None for member in table.table.members.all()] == [False, False]


def test_a_table_has_only_so_many_watchers_and_a_dead_process_holds_no_places(sitting):
    table = sitting("Ann", deal=False)
    for _ in range(presence.MOST_WATCHERS):
        presence.connect_a_watcher(table.id)
    with pytest.raises(Refused, match="too_many_watchers"):
        presence.connect_a_watcher(table.id)
    assert table.arrive(table.people[0])
    long_ago = timezone.now() - timedelta(seconds=10)
    dead = WebProcess.objects.create(pk=1, renewed_at=long_ago)
    table.table.connections.update(process=dead)
    assert presence.connect_a_watcher(table.id)


def test_a_command_knows_of_a_closed_socket_before_the_table_is_told(sitting):
    table = sitting("Ann", "Ben", bots=1)
    table.end()
    presence.delete_connections([table.member(1).connections.get().pk])
    table.do(0, Rematch())
    assert table.live.players == (table.ids[0], None)


def test_a_process_that_dies_just_after_a_socket_has_closed_leaves_nobody_online(sitting):
    table = sitting("Ann", "Ben")
    presence.delete_connections(list(Connection.objects.values_list("pk", flat=True)))
    table.wait(6, site_up=False)
    sweeper.bury_dead_processes()
    assert not table.table.members.filter(offline_since=None).exists()


def test_a_table_that_fails_keeps_no_other_from_learning_who_has_gone(sitting, monkeypatch):
    broken, sound, read = sitting("Ann", "Ben"), sitting("Cal", "Dee"), store.read
    with monkeypatch.context() as patch:
        patch.setattr(store, "read", lambda table_id: 1 / 0 if table_id == broken.id else read(table_id))
        WebProcess.objects.update(renewed_at=timezone.now() - timedelta(seconds=10))
        sweeper.bury_dead_processes()
    assert not sound.table.members.filter(offline_since=None).exists()
    assert not WebProcess.objects.exists()
    broken.wait(6, site_up=False)
    sweeper.check_tables()
    assert not broken.table.members.filter(offline_since=None).exists()
