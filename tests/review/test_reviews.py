import subprocess
import sys

import msgspec
import pytest
from django.utils import timezone

from games.bots.second_look import decisions
from games.engine.log import By
from games.models import Review
from games.review import review_process, reviews
from tests.harness.pages import visitor
from tests.harness.tables import Sitting


@pytest.fixture
def seat(db):
    table = Sitting("Ann", "Bea", preset="party")
    table.play_until()
    return table.match.seats.first()


def visit(user, seat, method):
    return getattr(visitor(user), method)(f"/matches/{seat.match.public_id}/review/").json()


def test_a_review_is_made_once_and_for_its_player_alone(seat):
    assert visit(seat.user, seat, "post")["state"] == "waiting"
    reviews.work_through()
    assert visit(seat.user, seat, "post")["state"] == "done"
    assert visit(seat.match.seats.last().user, seat, "get")["state"] == "unasked"


def test_a_review_that_runs_out_of_time_fails_and_can_be_asked_for_again(seat, monkeypatch):
    monkeypatch.setattr(review_process, "TIME_LIMIT", -1)
    reviews.ask(seat)
    reviews.work_through()
    assert visit(seat.user, seat, "get")["state"] == "failed"
    assert visit(seat.user, seat, "post")["state"] == "waiting"


@pytest.mark.parametrize(("tries", "state"), [(1, "waiting"), (reviews.MOST_TRIES, "failed")])
def test_a_dead_workers_review_goes_back_in_line_but_not_for_ever(seat, tries, state):
    Review.objects.create(seat=seat, state="running", tries=tries)
    reviews.pick_up_lost()
    assert Review.objects.get().state == "running"
    Review.objects.update(touched_at=timezone.now() - 2 * reviews.LOST_AFTER)
    reviews.pick_up_lost()
    assert Review.objects.get().state == state


def test_only_moves_made_in_person_by_the_seats_last_holder_are_judged(seat):
    case = review_process.case_for(seat)

    def judged(entries):
        return [
            one.move_number for one in decisions(msgspec.structs.replace(case, entries=entries, rated=False))
        ]

    own = judged(case.entries)
    assert own == [at for at, entry in enumerate(case.entries, 1) if entry[1:] == (0, By.PLAYER)]
    assert judged([(action, who, By.CLOCK) for action, who, _ in case.entries]) == []
    before, after = case.entries[: own[0]], case.entries[own[0] :]
    assert len(judged([*before, ("hand_over", 0, By.HOST), *after])) == len(own) - 1
    assert len(judged([*before, ("hand_over", 0, By.PLAYER), *after])) == len(own)


def test_the_thinking_stops_when_its_parent_is_gone(seat):
    case = msgspec.json.encode(review_process.case_for(seat)) + b"\n"
    child = subprocess.run([sys.executable, "-m", "games.bots.reviewer"], input=case, capture_output=True)
    assert (child.returncode, child.stderr) == (1, b"")


def test_a_review_says_how_many_moves_it_had_to_go_by(seat):
    idle = Sitting("Cal", "Dee").end().seats.first()
    for one in (seat, idle):
        reviews.ask(one)
    reviews.work_through()
    assert visit(seat.user, seat, "get")["moves"] == seat.match.log.filter(seat=0, by=By.PLAYER).count() > 0
    assert visit(idle.user, idle, "get")["moves"] == 0
