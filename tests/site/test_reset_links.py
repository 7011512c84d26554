"""Where a password-reset link points, whatever the request says, and how its mail travels."""

import re
import sys

import pytest
from django.core.exceptions import ImproperlyConfigured

from crazy8site import environment
from crazy8site.middleware import reset_links
from tests.harness.player import Player
from tests.harness.site import CHECKOUT, Site
from tests.harness.tls import Certificate, mail_server

LINK = re.compile(r"(\S*)/accounts/password/reset/key/\S+")
PASSWORD = "a long enough password"


def with_an_email(site):
    typed = {"username": "Ann", "email": "ann@example.org", "password1": PASSWORD, "password2": PASSWORD}
    Player(site, "Ann").submit("/accounts/signup/", **typed)


def ask_for_reset(site, headers=None):
    stranger = Player(site, "Stranger")
    stranger.http.get("/")
    stranger.http.headers.update(
        {"Cookie": f"csrftoken={stranger.http.cookies['csrftoken']}"} | (headers or {})
    )
    return stranger.submit("/accounts/password/reset/", email="ann@example.org")


@pytest.mark.parametrize("server", ["serve", "daphne"])
def test_no_header_decides_where_a_reset_link_points(template, server):
    site = Site({"ALLOWED_HOSTS": "*", "PYTHONPATH": CHECKOUT}, template=template)
    if server == "daphne":
        site.command = [sys.executable, "-m", "daphne", "-p", str(site.port), "crazy8site.asgi:application"]
        site.ready = "Listening on"
    tricks = [
        {"Daphne-Root-Path": "https://elsewhere.invalid"},
        {"Host": "elsewhere.invalid"},
        {"Host": "127.0.0.1:1"},
        {"X-Forwarded-Host": "elsewhere.invalid", "X-Forwarded-Port": "1", "X-Forwarded-Proto": "https"},
    ]
    with site:
        with_an_email(site)
        assert {ask_for_reset(site, headers) for headers in tricks} == {"/accounts/password/reset/done/"}
        assert LINK.findall(site.log) == [site.url] * len(tricks)
        assert "elsewhere" not in site.get(headers=tricks[0]).text


@pytest.mark.parametrize(
    ("allowed", "host", "address"),
    [
        (["cards.example.org", "play.example.org"], "play.example.org", "https://play.example.org"),
        (["cards.example.org"], "cards.example.org:8443", "https://cards.example.org"),
        ([".example.org"], "anyones-page.example.org", "https://example.org"),
        (["localhost", "cards.example.org"], "localhost", "https://cards.example.org"),
    ],
)
def test_host_picks_only_among_the_names_spelled_out(rf, settings, monkeypatch, allowed, host, address):
    settings.ALLOWED_HOSTS, settings.BEHIND_HTTPS_PROXY = allowed, True
    monkeypatch.setattr(reset_links, "PUBLIC_PORT", 443)
    assert reset_links.own_address(rf.get("/", headers={"Host": host})) == address


def test_the_public_port_comes_from_the_operator(monkeypatch):
    assert environment.public_port(https=False, proxy=False) is None
    assert environment.public_port(https=False, proxy=True) == 80
    monkeypatch.setenv("CRAZY8_LISTEN", "0.0.0.0:8080")
    assert environment.public_port(https=False, proxy=True) == 8080
    assert environment.public_port(https=True, proxy=True) == 443
    monkeypatch.setenv("CRAZY8_PUBLIC_PORT", "8443")
    assert environment.public_port(https=True, proxy=True) == 8443
    monkeypatch.setenv("CRAZY8_PUBLIC_PORT", "https")
    with pytest.raises(ImproperlyConfigured, match=r"^CRAZY8_PUBLIC_PORT must "):
        environment.public_port(https=True, proxy=True)


@pytest.mark.parametrize(("scheme", "starttls"), [("smtp+tls", True), ("smtps", False)])
def test_a_link_is_mailed_over_tls_and_resets_the_password(new_site, tmp_path, scheme, starttls):
    certificate = Certificate(tmp_path)
    with mail_server(certificate, starttls=starttls, login=("club@example.org", "p/w")) as (port, inbox):
        url = f"{scheme}://club%40example.org:p%2Fw@127.0.0.1:{port}"
        site = new_site({"EMAIL_URL": url, "SSL_CERT_FILE": certificate.authority})
        with_an_email(site)
        ask_for_reset(site)
    (mail,) = inbox
    assert mail["To"] == "ann@example.org"
    ann = Player(site, "Ann")
    form = ann.http.get(LINK.search(mail.get_body(["plain"]).get_content())[0]).headers["Location"]
    ann.submit(form, password1="another long password", password2="another long password")
    Player(site, "Ann").submit("/accounts/login/", login="Ann", password="another long password")
    assert not LINK.search(site.log)


@pytest.mark.parametrize(
    ("url", "port", "starttls"),
    [("smtps://mail", 465, False), ("smtps://mail:587", 587, True), ("smtp+tls://mail", 587, True)],
)
def test_each_kind_of_tls_has_its_usual_port(monkeypatch, url, port, starttls):
    monkeypatch.setenv("EMAIL_URL", url)
    found = environment.email()
    assert found["EMAIL_PORT"] == port
    assert (found["EMAIL_USE_TLS"], found.get("EMAIL_USE_SSL", False)) == (starttls, not starttls)
