from datetime import timedelta

import pytest
from django.utils import timezone

from games.engine.refusal import Refused
from games.models import Connection, WebProcess
from games.tables.people import presence
from games.tables.upkeep import sweeper


def test_an_old_socket_closing_after_a_new_one_has_opened_changes_nothing(sitting):
    table = sitting("Ann", "Ben")
    new = table.arrive(table.people[1])
    presence.disconnect(Connection.objects.filter(member=new.member).exclude(pk=new.pk))
    table.wait(300)
    assert [member.online for member in table.table.members.all()] == [True, True]
    assert len(table.log) == 1


def test_players_of_a_dead_process_go_offline(sitting):
    table = sitting("Ann", "Ben")
    table.wait(6, site_up=False)
    sweeper.bury_dead_processes()
    assert [member.online for member in table.table.members.all()] == [False, False]


def test_a_table_has_only_so_many_watchers_and_a_dead_process_holds_no_places(sitting):
    table = sitting("Ann", deal=False)
    for _ in range(presence.MOST_WATCHERS):
        presence.watch(table.id)
    with pytest.raises(Refused, match="no room for more"):
        presence.watch(table.id)
    assert table.arrive(table.people[0])
    long_ago = timezone.now() - timedelta(seconds=10)
    dead = WebProcess.objects.create(pk=1, renewed_at=long_ago, troubled_at=long_ago)
    table.table.connections.update(process=dead)
    assert presence.watch(table.id)
