"""A club's figures, tables and members when two things happen at the very same moment."""

from tests.harness.site import CHECKOUT, crazy8, shell

STORIES = ["two_matches_ending", "two_presses", "logging_in_as_a_match_ends", "deleting_as_a_match_ends"]


def test_whichever_comes_first_neither_fails_and_the_club_adds_up(cluster):
    script = f"from tests.production import club_races as r\nfor one in {STORIES}: r.run(getattr(r, one))"
    result = crazy8(*shell(script), env=cluster.env | {"PYTHONPATH": CHECKOUT})
    assert result.returncode == 0, result.stderr
    assert [int(races) > 3 for races in result.stdout.split()] == [True] * len(STORIES)
