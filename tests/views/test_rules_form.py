import pytest
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.rules import PRESETS, Rules
from games.forms.table import TableForm
from games.models import Table
from tests.harness.pages import visitor
from tests.harness.tables import Sitting, person

pytestmark = pytest.mark.django_db

TEXT = st.text(st.characters(exclude_categories=()), max_size=90)
FIELDS = {
    name: st.one_of(
        st.sampled_from([str(key) for key, _ in getattr(field, "choices", [])] or ["", "on", "1", "7"]),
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
    def post(changes, scoring):
        fields = {"preset": "pagat", "clock": "0", "scoring": scoring} | dict(changes)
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
        ({"queens_skip": "on"}, Rules(queens_skip=True)),
        ({"reshuffle": ""}, Rules(reshuffle=False)),
        ({"preset": "action_cards"}, PRESETS["action_cards"].rules),
        ({"preset": "countdown", "twos": "draw"}, Rules(scoring="countdown", draw_limit=1, twos="draw")),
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
