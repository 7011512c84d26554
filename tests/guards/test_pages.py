import pytest
from django.test import Client
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from accounts import quotas
from accounts.forms import GuestForm
from accounts.guests import NEW_GUESTS
from accounts.models import User
from games.forms.table import TableForm
from games.models import Match, Review, Table
from games.tables.hosting import codes, control, dealing, table_limit
from games.views.review import MOST_IN_LINE
from tests.harness.tables import Sitting, person

pytestmark = pytest.mark.django_db

DOORS = ["/t/{}/", "/t/{}/rules/", "/t/{}/qr.svg", "/t/{}/lessons/", "/watch/{}/", "/join/", "/watch/"]


def knock(client, door, code):
    return client.get(door.format(code)) if "{}" in door else client.post(door, {"code": code})


def use_up(quota, but=0):
    for _ in range(quota.rate.amount - but):
        quota.spend("127.0.0.1")


def logged_in(user):
    client = Client()
    client.force_login(user)
    return client


@pytest.mark.parametrize("door", DOORS)
def test_only_misses_count_and_then_strangers_cannot_tell_a_hit_from_a_miss(client, door):
    code = Sitting("Ann", deal=False).table.code
    use_up(codes.MISSES, but=2)
    assert all(
        knock(client, door, tried).status_code != 429 for tried in (code, code, "WRONG", code, "WRONG")
    )
    hit, miss = knock(client, door, code), knock(client, door, "WRONG")
    assert hit.status_code == miss.status_code == 429
    assert "Too many wrong room codes" in hit.text
    assert knock(logged_in(person("Ann")), door, code).status_code in (200, 302)
    assert knock(Client(REMOTE_ADDR="127.0.0.2"), door, code).status_code in (200, 302)


def test_an_ipv6_household_counts_as_one_address():
    assert quotas.network_of("2001:db8::1") == quotas.network_of("2001:db8::2:3")
    assert quotas.network_of("2001:db8::1") != quotas.network_of("2001:db8:0:1::1")
    assert quotas.network_of("::ffff:192.0.2.1") == "192.0.2.1"


def test_an_address_can_make_only_so_many_guests_and_those_it_has_play_on(client):
    use_up(NEW_GUESTS, but=1)
    assert client.post("/play/").status_code == 302
    refused = Client().post("/play/")
    assert (refused.status_code, User.objects.count()) == (429, 1)
    assert "Too many new guests" in refused.text
    assert client.post("/play/").status_code == 302


def test_play_now_never_runs_out_and_an_undealt_table_gives_way_before_a_match(monkeypatch):
    monkeypatch.setattr(table_limit, "MOST_TABLES", 3)
    shared, alone = Sitting("Ann", "Ben"), Sitting("Ann", bots=1)
    ann = logged_in(person("Ann"))
    for _ in range(5):
        assert ann.get(ann.post("/play/").url).status_code == 200
    assert Table.objects.filter(closed=False).count() == 3
    assert not alone.table.closed
    dealing.deal(Table.objects.latest("pk").pk, person("Ann").pk)
    assert ann.post("/play/").url.startswith("/t/")
    assert (alone.table.closed, alone.match.state) == (True, Match.State.ENDED)
    assert not shared.table.closed


def test_a_table_with_other_people_never_gives_way(monkeypatch):
    monkeypatch.setattr(table_limit, "MOST_TABLES", 1)
    Sitting("Ann", "Ben", deal=False)
    ann = logged_in(person("Ann"))
    assert "Leave one to open another" in ann.post("/play/", follow=True).text
    assert "Leave one to open another" in ann.post("/host/", {"preset": "pagat", "clock": 0}).text
    assert Table.objects.count() == 1


def test_one_person_cannot_fill_the_line_of_reviews(monkeypatch):
    monkeypatch.setattr("games.tables.looking_back.reviews._call_a_worker", lambda: None)
    links = []
    for _ in range(MOST_IN_LINE + 1):
        sitting = Sitting("Ann", "Ben")
        control.end(sitting.id, sitting.ids[0])
        links.append(f"{sitting.match.get_absolute_url()}review/")
    ann = logged_in(person("Ann"))
    assert [ann.post(link).status_code for link in links] == [200] * MOST_IN_LINE + [429]
    assert logged_in(person("Ben")).post(links[-1]).status_code == 200
    Review.objects.update(state=Review.State.DONE)
    assert ann.post(links[-1]).status_code == 200


@pytest.mark.parametrize("name", ["\u0410nna", "Ann\u0430", "\u0391\u039d\u039d\u0391"])
def test_a_guest_cannot_spell_a_registered_name_in_look_alike_letters(name):
    assert GuestForm({"name": name}).is_valid()
    person("Anna")
    assert GuestForm({"name": name}).has_error("name", "taken")


def test_an_invitation_says_who_is_a_guest(client):
    table = Sitting(person("Ann", is_guest=True), "Ben", deal=False).table
    assert "<bdi>Ann (guest)</bdi>, <bdi>Ben</bdi>" in client.get(table.get_absolute_url()).text


def test_a_form_from_another_site_is_refused():
    assert Client(enforce_csrf_checks=True).post("/play/").status_code == 403


def test_pages_allow_no_inline_script(client):
    policy = client.get("/")["Content-Security-Policy"]
    assert "script-src 'self'" in policy
    assert "unsafe" not in policy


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
    ann, link = logged_in(person("Ann")), f"/t/{sitting.table.code}/rules/"

    @settings(max_examples=60, deadline=None, suppress_health_check=list(HealthCheck))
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
