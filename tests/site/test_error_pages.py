import pytest
from django.test import Client
from django.views.defaults import server_error

pytestmark = pytest.mark.django_db


def test_an_unknown_address_says_what_to_check(client):
    assert "Check the link" in client.get("/nowhere/").text


def test_a_stale_form_says_to_reload():
    assert "reload the page" in Client(enforce_csrf_checks=True).post("/accounts/login/").text


def test_an_unknown_host_names_the_setting(client):
    assert "ALLOWED_HOSTS" in client.get("/", headers={"host": "example.org"}).text


def test_the_server_error_page_needs_no_database(rf, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert "Reload the page" in server_error(rf.get("/")).text
