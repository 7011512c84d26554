import pytest
from django.test import Client

pytestmark = pytest.mark.django_db


def test_a_form_from_another_site_is_refused():
    assert Client(enforce_csrf_checks=True).post("/play/").status_code == 403


def test_pages_allow_no_inline_script(client):
    page = client.get("/")
    policy = page["Content-Security-Policy"]
    assert page.status_code == 200
    assert "script-src 'self'" in policy
    assert "unsafe" not in policy
