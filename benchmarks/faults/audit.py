"""After the faults: does what is stored agree with what the clients saw and sent?"""

from collections import Counter

import httpx

from benchmarks.seating import in_site
from games.engine.log import Act, By
from games.engine.match import Setup, apply, begin
from games.engine.record import BadRecord
from games.engine.shuffle import fair_shuffle
from games.engine.verify import verify
from games.engine.view import view


def audit(site, tables):
    """Counts of what was checked, and a line for each broken promise."""
    counts, problems = Counter(), []
    with httpx.Client(base_url=site.url, trust_env=False, timeout=30) as http:
        for table in tables:
            for match in {match for match, _ in table.seen}:
                try:
                    record = verify(_download(http, match, table.sessions))
                except BadRecord as error:
                    problems.append(f"Match {match} has no record that verifies: {error}")
                    continue
                counts.update(
                    matches=1, entries=len(record.log), rated_seats=record.rated * len(record.seats)
                )
                counts.update(
                    seats=sum(not seat.bot for seat in record.seats),
                    races=sum(raced == match for raced, _ in table.raced),
                )
                problems += [f"Match {match}: {problem}" for problem in _check_log(table, record, counts)]
    stored = in_site(site, __name__, "stored_counts()")
    if stored != {name: counts[name] for name in stored}:
        problems.append(f"Not everything was scored and rated once: {stored} against {dict(counts)}")
    return counts, problems


def _download(http, match, sessions):
    """As someone who played in it. A rematch leaves out whoever is cut off when it is dealt."""
    for session in sessions:
        answer = http.get(f"/matches/{match}/record.json", headers={"Cookie": f"sessionid={session}"})
        if answer.is_success:
            break
    return answer.content


def _check_log(table, record, counts):
    if record.end != "finished":
        yield "it did not finish"
    shuffle = fair_shuffle(record.secret, [seat.seed for seat in record.seats])
    state = begin(Setup(record.rules, len(record.seats), record.first_lead, shuffle, record.rated))
    for entry in record.log[1:]:
        # A move can only have been made for one of these versions, and for each of them only once.
        versions = range(state.play_version, state.version + 1)
        if entry.by == By.PLAYER and entry.action not in set(Act):
            if not any((record.id, version, entry.seat, entry.action) in table.sent for version in versions):
                yield f"entry {state.version + 1} was never sent, or was applied twice"
        elif entry.by == By.CLOCK and not state.timed_out:
            counts["timeouts"] += 1
            if not any((record.id, version) in table.raced for version in versions):
                yield f"seat {entry.seat} lost a turn to the clock at entry {state.version + 1}"
        counts["fresh_clocks"] += entry.action == Act.FRESH_CLOCK
        state = apply(state, entry)
        stored = view(state, None)
        if table.seen.get((record.id, state.version), [stored.top, stored.counts]) != [
            stored.top,
            stored.counts,
        ]:
            yield f"what was seen at entry {state.version} is not what is stored"
    if max(version for match, version in table.seen if match == record.id) > state.version:
        yield "a move that was seen is not stored"


def stored_counts():
    from django.db.models import Sum

    from games.models import Match, Rating, Tally

    return {
        "matches": Match.objects.count(),
        "rated_seats": Rating.objects.aggregate(total=Sum("matches", default=0))["total"],
        "seats": Tally.objects.aggregate(total=Sum("matches", default=0))["total"],
    }
