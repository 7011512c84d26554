"""What a chat app gets when it fetches a link."""

import html
import re

import pytest
from django.contrib.sessions.models import Session
from django.contrib.staticfiles import finders
from PIL import Image

from accounts.models import User
from games.models import Table
from tests.harness.tables import Sitting

pytestmark = pytest.mark.django_db


def preview(response):
    tags = re.findall(r'<meta property="og:([\w:]+)" content="([^"<]*)">', response.text)
    return {name: html.unescape(content) for name, content in tags}


def test_an_invitation_has_a_preview_that_takes_no_seat(client):
    table = Sitting('Ann "<b>', deal=False, stake="the dishes").table
    url = table.get_absolute_url()
    assert client.head(url).status_code == 200
    tags = preview(client.get(url))
    assert tags["title"] == 'Join Ann "<b>’s table'
    assert tags["description"].endswith(f"Rules: Pagat (winner collects). Room: {table.code}.")
    assert tags["url"] == f"http://testserver{url}"
    assert (table.members.count(), User.objects.count(), Session.objects.count()) == (1, 1, 0)


@pytest.mark.parametrize("change", [{"locked": True}, {"closed": True}, {"code": "CCCCCC"}])
def test_a_table_that_cannot_be_joined_has_only_the_sites_preview(client, change):
    table = Sitting("Annabel", deal=False).table
    Table.objects.update(**change)
    response = client.get(table.get_absolute_url())
    assert preview(response) | {"url": "http://testserver/"} == preview(client.get("/"))
    assert "Annabel" not in response.text


def test_the_picture_has_a_whole_address_and_the_size_that_is_stated(client):
    tags = preview(client.get("/"))
    assert re.fullmatch(r"http://testserver/static/site/preview(\.\w+)?\.png", tags["image"])
    with Image.open(finders.find("site/preview.png")) as picture:
        assert picture.size == (int(tags["image:width"]), int(tags["image:height"])) == (1200, 630)


def test_a_host_that_is_not_ours_is_not_repeated(client, settings):
    settings.ALLOWED_HOSTS = ["testserver"]
    response = client.get("/", headers={"Host": "elsewhere.test"})
    assert response.status_code == 400
    assert "elsewhere.test" not in str(preview(response))
