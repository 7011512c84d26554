"""Whatever a client sends, it gets a reason and changes nothing."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.refusal import Malformed
from games.protocol import incoming
from games.wording import refusals
from tests.harness.player import Player, watch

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


@given(shaped_like(incoming.MESSAGES))
def test_any_text_is_a_message_or_is_refused_in_words_that_can_be_sent(text):
    try:
        assert isinstance(incoming.decode(text), incoming.Message)
    except Malformed as refusal:
        refusals.reason(refusal).encode()


def test_arbitrary_messages_change_nothing_and_leave_the_socket_alive(cluster, server_log):
    ann = Player(cluster.webs[0], "Ann")
    code = ann.host(stake="the washing-up")
    host = ann.sit(code)
    host.send("add_bot")
    host.send("deal")
    host.dealt()
    host.send("pause")
    before = host.until(lambda me: me.play["paused"]).play
    kinds = [incoming.MakeMove, incoming.Ready, incoming.AcceptStake, incoming.Seed, incoming.Remove]

    @settings(max_examples=45)
    @given(shaped_like([*kinds, incoming.SetLevel, incoming.GiveSeat]) | st.binary(min_size=1))
    def send(message):
        host.ws.send(message)
        assert host.next("refused")["code"] not in ("too_fast", "over_limit", "unavailable")
        assert host.heard[-1]["reason"]

    send()
    assert ann.sit(code).until(lambda me: me.play).play | {"events": before["events"]} == before
    assert "Traceback" not in server_log()
    host.close()


def test_bad_messages_get_a_reason_and_change_nothing(site, sit_down):
    (player, _), (ann, ben), code = sit_down(site)
    move = {"type": "move", "match": ann.play["match"], "version": 1, "move": "draw"}
    attempts = [
        (ann, "not json", "malformed"),
        (ann, b"\x00", "malformed"),
        (ann, [], "malformed"),
        (ann, {"type": "cheat"}, "malformed"),
        (ann, move | {"version": "one"}, "malformed"),
        (ann, move | {"move": "play 1X"}, "malformed"),
        (ann, move | {"move": "leave"}, "malformed"),
        (ann, move | {"version": 99}, "stale"),
        (ann, move | {"match": "another"}, "stale"),
        (ann, move | {"move": f"play {ben.play['hand'][0]}"}, "not_your_card"),
        (ann, move | {"move": "name H"}, "no_wild_card"),
        (ann, {"type": "ready", "hand_number": 1}, "stale"),
        (ann, {"type": "deal"}, "already_dealt"),
        (ben, move, "not_your_turn"),
        (ben, {"type": "end"}, "host_only"),
        (watch(site, code), move, "watching"),
    ]
    for socket, message, expected in attempts:
        socket.ws.send(message if isinstance(message, str | bytes) else json.dumps(message))
        refusal = socket.next("refused")
        assert (refusal["code"], bool(refusal["reason"])) == (expected, True)
    assert player.sit(code).dealt().play["version"] == 1
