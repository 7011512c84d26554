import json

import pytest
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.rules import PRESETS, Rules
from games.forms.rules import OPTIONS
from games.forms.table import TableForm
from games.models import Table
from tests.harness.pages import visitor
from tests.harness.tables import Sitting, person

pytestmark = pytest.mark.django_db

TEXT = st.text(st.characters(exclude_categories=()), max_size=90)
FIELDS = {
    name: st.one_of(
        st.sampled_from([str(key) for key, _ in getattr(field, "choices", [])] or ["", "on", "1", "7"]),
        st.sampled_from(["switch", '{"QS": "draw 5"}', '{"Q": 7}', '{"X": "", "": "skip"}', "[" * 3000]),
        st.integers().map(str),
        TEXT,
    )
    for name, field in TableForm.base_fields.items()
}
CHANGES = st.lists(st.one_of([st.tuples(st.just(name), one) for name, one in FIELDS.items()]), max_size=5)


def test_the_rules_form_takes_any_input_whole_or_changes_nothing():
    sitting = Sitting("Ann", deal=False)
    ann, link = visitor(person("Ann")), f"/t/{sitting.table.code}/rules/"

    @settings(max_examples=60)
    @given(CHANGES, st.sampled_from(["", "pagat"]))
    def post(changes, filled_from):
        fields = {"preset": "pagat", "clock": "0", "filled_from": filled_from} | dict(changes)
        if (form := TableForm(fields)).is_valid():
            form.terms.stake.encode()
        before = Table.objects.values().get()
        sendable = {name: text.encode(errors="replace").decode() for name, text in fields.items()}
        response = ann.post(link, sendable)
        if response.status_code == 302:
            assert ann.get(link).status_code == 200
        else:
            assert response.context["form"].errors
            assert Table.objects.values().get() == before

    post()


def test_house_rules_that_cannot_go_together_are_explained(client):
    fields = {"name": "Ann", "clock": 20, "scoring": "pagat", "keep_hands": "on"}
    assert "Keeping hands needs Countdown" in client.post("/host/", fields).text
    assert not Table.objects.exists()


def as_shown(form):
    """What a browser with no scripts sends for a form that is left alone."""
    values = {field.name: field.value() for field in form}
    return {name: value for name, value in values.items() if value is not None and value is not False}


@pytest.mark.parametrize(
    ("touched", "rules"),
    [
        ({}, Rules()),
        ({"multi_play": "on"}, Rules(multi_play=True)),
        ({"reshuffle": ""}, Rules(reshuffle=False)),
        ({"preset": "action_cards"}, PRESETS["action_cards"].rules),
        ({"preset": "countdown", "jokers": "on"}, Rules(scoring="countdown", draw_limit=1, jokers=True)),
    ],
)
def test_without_scripts_the_rules_are_the_preset_with_what_the_host_changed(client, touched, rules):
    client.post("/host/", as_shown(client.get("/host/").context["form"]) | {"name": "Ann"} | touched)
    assert Table.objects.get().rules == rules


def test_house_rules_outlast_a_change_of_clock():
    rules = Rules(scoring="single", draw_limit=2, reshuffle=False, multi_play=True)
    table = Sitting("Ann", rules=rules, deal=False)
    ann, link = visitor(table.people[0]), f"/t/{table.table.code}/rules/"
    ann.post(link, as_shown(ann.get(link).context["form"]) | {"clock": 60})
    assert (table.table.rules, table.table.clock) == (rules, 60)


def test_only_the_host_changes_the_rules():
    table, client = Sitting("Ann", "Ben", deal=False), Client()
    for user, clock in zip(reversed(table.people), (0, 60), strict=True):
        client.force_login(user)
        client.post(f"/t/{table.table.code}/rules/", {"preset": "party", "clock": 60})
        assert table.table.clock == clock


@pytest.mark.parametrize("key", PRESETS)
def test_each_preset_is_hosted_as_it_is_by_its_key_and_from_a_link(client, key):
    client.post("/host/", {"name": "Ann", "preset": key, "clock": 0, "stake": "tea", "absence": "skip"})
    ben = visitor()
    page = ben.get(f"/host/?preset={key}")
    ben.post("/host/", as_shown(page.context["form"]) | {"name": "Ben"})
    assert [table.rules for table in Table.objects.all()] == [PRESETS[key].rules] * 2
    assert key in [choice["code"] for choice in page.context["first"]]


def test_every_option_has_a_field_on_the_page(client):
    page = client.get("/host/").text
    assert [name for name in OPTIONS if f'name="{name}"' not in page] == []


def test_the_form_remembers_the_last_table(client):
    fields = {"preset": "switch", "jokers": "on", "clock": 60, "stake": "tea", "absence": "wait"}
    client.post("/host/", fields | {"name": "Ann"})
    client.post("/play/")
    client.post("/host/", as_shown(client.get("/host/").context["form"]))
    first, _, last = Table.objects.order_by("pk").values_list("options", "clock", "stake", "absence")
    assert first == last
    assert (last[0]["wild"], last[0]["jokers"], *last[1:]) == ("A", True, 60, "tea", "wait")


def test_a_guests_last_table_is_remembered_after_signing_up_in_a_new_session(client):
    client.post("/host/", {"name": "Ann", "preset": "switch", "clock": 60})
    guest_key, password = client.session.session_key, "eights are wild"
    client.post("/accounts/signup/", {"username": "Ann", "password1": password, "password2": password})
    page = client.get("/host/")
    assert not page.context["user"].is_guest
    assert page.context["form"]["preset"].value() == "switch"
    assert not client.session.exists(guest_key)


def read_back(client, preset="pagat", **fields):
    return client.get("/host/read-back/", {"preset": preset, **fields}).json()


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"pack": 32, "wild": "2"}, "The wild card must be a rank that is in the pack."),
        ({"pack": 32, "scoring": "countdown"}, "Countdown needs the full pack"),
        ({"plain_finish": "on", "scoring": "countdown"}, "Countdown might never end"),
        ({"values": '{"K": "500"}'}, "Kings must count a whole number of points, from 1 to 100."),
        ({"powers": '{"K": "fly"}'}, "There is no such card, or no such power."),
        ({"target": 5000, "scoring": "single"}, "Target: Ensure this value is less than or equal to 2000."),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason_and_its_field_stays_in_sight(client, fields, reason):
    answer = read_back(client, **fields)
    assert answer["rules"] is None
    assert reason in answer["refusals"][0]
    assert not fields.keys() & set(answer["unused"])
    page = client.post("/host/", {"name": "Ann", "preset": "pagat", "clock": 0, **fields})
    assert reason.removeprefix("Target: ") in page.text
    assert not Table.objects.exists()


def test_options_that_do_not_apply_leave_a_preset_a_preset(client):
    answer = read_back(
        client, "party", target=77, stacking="any", powers='{"X": "draw 5"}', values='{"K": 4}'
    )
    assert answer["rules"]["title"] == "Party (one quick hand)"
    assert {"target", "stacking", "values"} <= set(answer["unused"])


def test_powers_given_card_by_card_are_stored_by_rank_and_colour(client):
    powers = {"JS": "skip", "JH": "skip", "JD": "skip", "JC": "skip", "2H": "again", "2D": "again"}
    fields = {"name": "Ann", "preset": "pagat", "clock": 0, "powers": json.dumps(powers | {"2S": "draw 5"})}
    client.post("/host/", fields)
    assert Table.objects.get().rules.powers == {"J": "skip", "2 red": "again", "2S": "draw 5"}
