import pytest

from games.engine.refusal import Refused
from games.tables import hints, play, writing
from games.wording import advice


def test_a_hint_is_a_legal_move_with_a_reason(sitting):
    table = sitting("Ann", bots=2)
    plan, why = hints.hint(table.live, table.ids[0], 1)
    assert why["code"] in advice.REASONS
    assert writing.append(table.live, play.move(table.ids[0], str(plan[0]), 1)).entries


def test_there_are_no_hints_against_other_people(sitting):
    table = sitting("Ann", "Ben", bots=1)
    with pytest.raises(Refused, match="no_hints"):
        hints.hint(table.live, table.ids[0], 1)
