import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from accounts.faces import FACES
from accounts.guests import is_unnamed
from accounts.models import User
from games.models import Connection
from games.tables import store
from games.tables.policy.bots import BOT_NAMES
from games.wording.people import shown_face
from tests.harness.pages import visitor
from tests.harness.tables import Sitting, person

pytestmark = pytest.mark.django_db


def test_every_face_has_a_picture_of_its_own():
    keys = [*FACES, *(shown_face("", name) for name in BOT_NAMES), shown_face("", "")]
    styles = Path(finders.find("site/faces.css")).read_text()
    styled = re.findall(r'\[data-face="(.+)"\] \{\s+background-image: url\("\.\./faces/\1\.svg"\)', styles)
    assert sorted(styled) == sorted(keys)
    assert len({Path(finders.find(f"faces/{key}.svg")).read_text() for key in keys}) == len(keys)


def test_a_made_up_name_goes_with_the_face(client):
    client.post("/play/")
    guest = User.objects.get()
    assert guest.name == f"Guest {guest.face.title()}"
    assert is_unnamed(guest)


def test_a_name_that_is_no_longer_made_up_still_counts_as_none():
    assert is_unnamed(User.objects.create_guest("Guest Wombat 12"))


def test_new_guests_at_a_table_get_different_faces():
    table = Sitting("Ann", deal=False).table
    for number in range(19):
        visitor().post(table.get_absolute_url(), {"name": f"Cousin {number}"})
    assert len({member.face for member in table.members.all()}) == 20


def test_a_new_face_reaches_the_table_and_the_download_and_closes_no_socket():
    ann = person("Ann", is_guest=True, face="fox")
    table, client = Sitting(ann, "Ben"), visitor(ann)
    before = table.table.version
    assert "Your face is saved." in client.post("/face/", {"face": "owl"}, follow=True).text
    told = store.read(table.id)
    assert told.version > before
    assert (told.members[0].face, told.seats[0].face) == ("owl", "owl")
    assert Connection.objects.count() == 2
    assert client.get("/accounts/data.json").json()["account"]["face"] == "owl"


@pytest.mark.parametrize("face", ["", "bot-0", "nobody", "Owl"])
def test_only_a_face_on_offer_can_be_worn(face):
    client = visitor(person("Ann", face="fox"))
    assert "Choose one of the faces" in client.post("/face/", {"face": face}, follow=True).text
    assert client.post("/face/", {"face": face}, headers={"Accept": "text/plain"}).status_code == 400
    assert person("Ann").face == "fox"
