"""Has a child process think about a review, and watches over it."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from threading import Thread
from typing import Any

import msgspec

import games
from games.bots.second_look import Case
from games.engine.log import By
from games.models import Seat

# The critic bounds its own work. This is for a machine too busy to give it any time.
TIME_LIMIT = 300
REPORT_EVERY = 0.5


def case_for(seat: Seat) -> Case:
    match = seat.match
    first_deal = match.deals.earliest("hand_number").carried
    log = match.log.filter(number__gt=first_deal.version).order_by("number")
    return Case(
        rules=match.rules,
        first_lead=match.first_lead,
        rated=match.rated,
        secret=match.secret.value,
        seeds=list(match.seats.values_list("seed", flat=True)),
        first_deal=first_deal,
        entries=[(action, who, By(by)) for action, who, by in log.values_list("action", "seat", "by")],
        seat=seat.number,
    )


def think(seat: Seat, report: Callable[[int], object]) -> dict[str, Any]:
    """The seat's `mistakes` and count of `moves`. The percentage is reported steadily, changed or not."""
    case, deadline = msgspec.json.encode(case_for(seat)), time.monotonic() + TIME_LIMIT
    news: list[Any] = [0]
    with subprocess.Popen(
        [sys.executable, "-m", "games.bots.reviewer"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=Path(games.__file__).parents[1],
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1", "PYTHONUTF8": "1"},
        start_new_session=True,  # Ctrl-C is for the parent.
    ) as child:
        talk = Thread(target=_talk, args=(child, case, news), daemon=True)
        talk.start()
        try:
            while talk.is_alive():
                if time.monotonic() > deadline:
                    raise TimeoutError("The review took too long.")
                if isinstance(percent := news[-1], int):
                    report(percent)
                talk.join(REPORT_EVERY)
        finally:
            child.kill()
            talk.join()
    if not isinstance(findings := news[-1], dict):
        raise ChildProcessError("The review's process ended without an answer.")
    return findings


def _talk(child: "subprocess.Popen[bytes]", case: bytes, news: list[Any]) -> None:
    assert child.stdin
    assert child.stdout
    try:
        child.stdin.write(case + b"\n")
        child.stdin.flush()
    except BrokenPipeError:
        return
    for line in child.stdout:
        news.append(msgspec.json.decode(line))
