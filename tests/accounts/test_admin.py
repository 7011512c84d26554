import pytest
from django.core.management import CommandError, call_command


@pytest.fixture
def root(client, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", "eights are wild")
    call_command("createsuperuser", "--noinput", "--username=Root", "--email=root@example.org")
    client.post("/admin/login/", {"username": "ROOT", "password": "eights are wild"})
    return client


def test_the_admin_finds_a_player_in_any_case(root, zoe):
    assert list(root.get("/admin/accounts/user/", {"q": "ZOË"}).context["cl"].result_list) == [zoe]


def test_no_page_or_filter_gives_away_a_password_hash(root, zoe):
    page = root.get(f"/admin/accounts/user/{zoe.pk}/change/").text
    assert zoe.name in page
    assert zoe.password[-12:] not in page
    assert root.get("/admin/accounts/user/", {"password__startswith": "md5"}).status_code == 400
    assert root.get("/admin/accounts/user/", {"is_guest__exact": "1"}).status_code == 200


def test_an_ordinary_player_is_kept_out(client, zoe):
    client.post("/admin/login/", {"username": zoe.name, "password": "eights are wild"})
    assert client.get("/admin/").status_code == 302


def test_the_admin_finds_a_guest_and_an_e_mail_address(root, django_user_model):
    guest = django_user_model.objects.create_guest("Émile")
    for typed, name in {"émi": guest.name, " ROOT@example.org ": "Root"}.items():
        found = root.get("/admin/accounts/user/", {"q": typed}).context["cl"].result_list
        assert [player.name for player in found] == [name]


def test_a_superuser_appoints_and_dismisses_a_host(root, zoe):
    page = f"/admin/accounts/user/{zoe.pk}/change/"
    root.post(page, {"action": "make_host"})
    zoe.refresh_from_db()
    assert zoe.is_staff
    assert zoe.get_all_permissions() == {"games.view_match", "games.change_match"}
    root.post(page, {"action": "dismiss_host"})
    zoe.refresh_from_db()
    assert not zoe.is_staff
    assert "No longer a host" in root.get(f"/admin/accounts/user/{zoe.pk}/history/").text


def test_a_superuser_deactivates_anyone_but_themself(root, zoe, django_user_model):
    everyone = list(django_user_model.objects.values_list("pk", flat=True))
    root.post("/admin/accounts/user/", {"action": "deactivate", "_selected_action": everyone})
    assert [one.name for one in django_user_model.objects.filter(is_active=True)] == ["Root"]


def test_createsuperuser_needs_no_e_mail_and_can_promote_a_player(zoe):
    call_command("createsuperuser", "--noinput", "--username=Root")
    with pytest.raises(CommandError, match="--promote"):
        call_command("createsuperuser", "--noinput", f"--username={zoe.name.upper()}")
    call_command("createsuperuser", f"--promote={zoe.name.upper()}")
    zoe.refresh_from_db()
    assert zoe.is_superuser
    assert zoe.is_staff
