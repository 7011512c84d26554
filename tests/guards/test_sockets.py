import json
from contextlib import suppress
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from games.engine.refusal import Malformed, Refused
from games.live import allowance, incoming
from games.models import WebProcess
from games.tables.people import leases, presence
from tests.harness.player import Player, Socket, play_until, watch
from tests.harness.tables import Sitting


def test_a_classroom_behind_one_address_meets_no_limit(site):
    pupils = [Player(site, f"Pupil {number}") for number in range(40)]
    tables = []
    for first in range(0, 40, 5):
        code = pupils[first].host()
        for pupil in pupils[first : first + 5]:
            assert [pupil.http.get("/t/TYPO/qr.svg").status_code for _ in range(3)] == [404] * 3
            pupil.join(code)
        tables.append([*(pupil.sit(code) for pupil in pupils[first : first + 5]), watch(site, code)])
    for sockets in tables:
        sockets[0].send("deal")
    for sockets in tables:
        play_until(sockets, lambda play: play["version"] > 10 or play["phase"] == "over")
        assert {one.get("code") for socket in sockets for one in socket.heard}.isdisjoint(
            {"too_fast", "over_limit"}
        )
        for socket in sockets:
            socket.close()


def test_play_at_any_speed_pays_for_itself_even_with_a_stale_tap_for_each_move():
    person = allowance.of_person(-1)
    for _ in range(10_000):
        for cost in (allowance.MESSAGE, allowance.ACCEPTED_MOVE, allowance.MESSAGE):
            person.spend(cost)
    with pytest.raises(allowance.TooFast):
        person.spend(250)


def test_a_flooder_is_warned_then_closed_and_gains_nothing_by_reconnecting(site):
    ann, ben = Player(site, "Ann"), Player(site, "Ben")
    code = ann.host()
    flooder, other = ann.sit(code), ben.join(code).sit(code)
    with suppress(ConnectionClosed):
        for _ in range(2000):
            flooder.send("ping")
    assert flooder.close_code() == 4429
    assert [one["code"] for one in flooder.heard[-2:]] == ["too_fast", "over_limit"]
    assert Socket(site, f"/ws/t/{code}/", f"sessionid={ann.http.cookies['sessionid']}").close_code() == 4429
    other.send("ping")
    assert other.next("pong")
    other.close()


def test_the_oldest_socket_gives_way_to_a_new_tab_on_any_process(cluster):
    ann = Player(cluster.webs[0], "Ann")
    code = ann.host()
    oldest = ann.sit(code, cluster.webs[1])
    newer = [ann.sit(code) for _ in range(presence.MOST_SOCKETS)]
    assert oldest.close_code() == 4409
    for socket in newer:
        socket.send("ping")
        assert socket.next("pong")
    for socket in newer:
        socket.close()


def test_a_table_has_only_so_many_watchers_and_a_dead_process_holds_no_places(db):
    sitting = Sitting("Ann", deal=False)
    with time_machine.travel(timezone.now(), tick=False):
        leases.renew()
        for _ in range(presence.MOST_WATCHERS):
            presence.watch(sitting.id)
        with pytest.raises(Refused, match="no room for more"):
            presence.watch(sitting.id)
        assert sitting.arrive(sitting.people[0])
        long_ago = timezone.now() - timedelta(seconds=10)
        dead = WebProcess.objects.create(pk=1, renewed_at=long_ago, troubled_at=long_ago)
        sitting.table.connections.update(process=dead)
        assert presence.watch(sitting.id)


SCALARS = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(),
    st.integers(0, 9),
    st.floats(),
    st.text(st.characters(exclude_categories=()), max_size=20),
    st.sampled_from(["\0", "\ud800", "play \0", "play ²H", "name", "easy", "0" * 16]),
)
JUNK = st.recursive(SCALARS, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=5)


def shaped_like(kinds):
    shapes = [
        {"type": st.just(kind.__struct_config__.tag)} | dict.fromkeys(kind.__struct_fields__, SCALARS)
        for kind in kinds
    ]
    return st.one_of(*map(st.fixed_dictionaries, shapes), JUNK).map(json.dumps) | st.text(min_size=1)


@settings(deadline=None, suppress_health_check=list(HealthCheck))
@given(shaped_like([incoming.MakeMove, incoming.React, *incoming.TABLE_COMMANDS]))
def test_any_text_is_a_message_or_is_refused_in_words_that_can_be_sent(text):
    try:
        assert isinstance(incoming.decode(text), incoming.Message)
    except Malformed as refusal:
        refusal.reason.encode()


def test_arbitrary_messages_change_nothing_and_leave_the_socket_alive(cluster):
    ann = Player(cluster.webs[0], "Ann")
    code = ann.host(stake="the washing-up")
    host = ann.sit(code)
    host.send("add_bot")
    host.send("deal")
    host.dealt()
    host.send("pause")
    before = host.until(lambda me: me.play["paused"]).play
    logged = len(cluster.log)
    kinds = [incoming.MakeMove, incoming.Ready, incoming.AcceptStake, incoming.Seed, incoming.Remove]

    @settings(max_examples=45, deadline=None, database=None, suppress_health_check=list(HealthCheck))
    @given(shaped_like([*kinds, incoming.SetLevel, incoming.GiveSeat]) | st.binary(min_size=1))
    def send(message):
        host.ws.send(message)
        assert host.next("refused")["reason"]

    send()
    assert ann.sit(code).until(lambda me: me.play).play | {"events": before["events"]} == before
    assert "Traceback" not in cluster.log[logged:]
    host.close()
