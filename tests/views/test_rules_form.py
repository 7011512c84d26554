import pytest
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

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
    @given(CHANGES, st.booleans())
    def post(changes, custom):
        fields = {"preset": "pagat", "clock": "0", "custom": "on" * custom} | dict(changes)
        if (form := TableForm(fields)).is_valid():
            form.choices.stake.encode()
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
    fields = {"name": "Ann", "clock": 20, "custom": "on", "scoring": "pagat", "keep_hands": "on"}
    assert "Keeping hands needs Countdown" in client.post("/host/", fields).text
    assert not Table.objects.exists()


def test_only_the_host_changes_the_rules():
    table, client = Sitting("Ann", "Ben", deal=False), Client()
    for user, clock in zip(reversed(table.people), (0, 60), strict=True):
        client.force_login(user)
        client.post(f"/t/{table.table.code}/rules/", {"preset": "party", "clock": 60})
        assert table.table.clock == clock
