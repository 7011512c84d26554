"""An account that is deleted, or brought along, at the very moment that something else happens to it."""

import pytest

from tests.harness.site import CHECKOUT, crazy8, shell


@pytest.mark.parametrize(
    "race", ["deleting_as_a_match_ends", "bringing_games_as_a_match_ends", "joining_while_being_deleted"]
)
def test_whichever_comes_first_neither_fails(cluster, race):
    script = f"from tests.production import races; races.run(races.{race})"
    result = crazy8(*shell(script), env=cluster.env | {"PYTHONPATH": CHECKOUT})
    assert result.returncode == 0, result.stderr
    assert int(result.stdout) > 5
