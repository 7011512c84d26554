import pytest

from games.engine.refusal import Refused
from games.tables import hints, play


def test_a_hint_is_a_legal_move_with_a_reason(sitting):
    table = sitting("Ann", bots=2)
    hint = hints.hint(table.live, table.ids[0], 1)
    assert hint.reason.endswith(".")
    assert play.make_move(table.live, table.ids[0], hint.move, 1).entries


def test_there_are_no_hints_against_other_people(sitting):
    table = sitting("Ann", "Ben", bots=1)
    with pytest.raises(Refused, match="no_hints"):
        hints.hint(table.live, table.ids[0], 1)
