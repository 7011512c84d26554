"""CRAZY8_SITE_NAME names the site everywhere, as text."""

import email
import email.policy
import html
import re

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.template.loader import render_to_string

from crazy8site import environment
from tests.harness.site import CHECKOUT, Site
from tests.site.test_reset_links import ask_for_reset, with_an_email

NAME = 'Zoë’s <b>"8s"</b>, & co: a@b'


def test_pages_the_manifest_and_mail_have_the_name(template, tmp_path):
    with Site({"CRAZY8_SITE_NAME": NAME, "EMAIL_URL": f"filemail:///{tmp_path}"}, template=template) as site:
        for path in ("/", "/privacy/", "/admin/login/", "/no-such-page/"):
            page = site.get(path).text
            assert re.search(f"<title>.* · {re.escape(html.escape(NAME))}", page), path
            assert "Eights Club" not in page
            assert NAME not in page
        assert site.get("/manifest.webmanifest").json()["name"] == NAME
        with_an_email(site)
        ask_for_reset(site)
        (file,) = tmp_path.iterdir()
    mail = email.message_from_bytes(file.read_bytes(), policy=email.policy.default)
    assert [(one.display_name, one.addr_spec) for one in mail["From"].addresses] == [
        (NAME, "eights@localhost")
    ]
    assert mail["Subject"].strip() == f"{NAME}: choose a new password"
    assert f"a new password for {NAME}, open" in mail.get_content()


def test_the_page_for_a_server_error_has_the_name(settings):
    settings.SITE_NAME = NAME
    assert html.escape(NAME) in render_to_string("500.html")


@pytest.mark.parametrize("name", ["Club\nBcc: a@example.org", "A\u2028B", "=?utf-8?q?a=0Ab?=", "8" * 41])
def test_a_name_that_is_not_a_short_plain_line_is_refused(monkeypatch, name):
    monkeypatch.setenv("CRAZY8_SITE_NAME", name)
    with pytest.raises(ImproperlyConfigured, match="CRAZY8_SITE_NAME must"):
        environment.site_name()


def test_no_template_or_script_spells_out_the_default_name():
    files = [*CHECKOUT.glob("templates/**/*.*"), *CHECKOUT.glob("*/static/**/*.js")]
    assert files
    assert [file for file in files if environment.DEFAULT_SITE_NAME in file.read_text()] == []
