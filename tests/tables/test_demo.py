from random import Random

import msgspec
import pytest

from accounts.models import User
from games.engine.rules import PRESETS
from games.engine.verify import verify
from games.history.record import record
from games.models import Match, Table
from games.tables import demo


@pytest.mark.slow
def test_the_demo_finishes_a_match_of_every_preset_and_leaves_no_way_in(db):
    real = User.objects.create_user("Demo Otter", password="eights are wild")
    players, rng = demo.cast(), Random(8)
    for number in range(len(PRESETS)):
        demo.play_match(players, number, rng)
    assert set(Match.objects.values_list("preset", "state")) == {(key, "finished") for key in PRESETS}
    for match in Match.objects.all():
        verify(msgspec.json.encode(record(match, list(match.seats.all()))))
    assert not Table.objects.filter(closed=False).exists()
    assert Match.objects.filter(rated=True).exists()
    assert not real.seats.exists()
    assert not any(one.has_usable_password() or one.email or one.is_staff for one in players)
    assert demo.cast() == players
