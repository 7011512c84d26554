"""What a match's page in the admin shows."""

from typing import Any

from django.contrib.admin.models import LogEntry as AdminLogEntry
from django.contrib.contenttypes.models import ContentType
from django.http import HttpRequest

from games.admin.standing import played_by, standing
from games.history.replay import finished_hands
from games.history.score_sheet import score_sheet
from games.models import Match
from games.tables import overview

ACTIONS_SHOWN = 20


def match_page(request: HttpRequest, match: Match) -> dict[str, Any]:
    seats = list(match.seats.all())
    context = score_sheet(match, seats)
    hands = range(1, finished_hands(match) + 1)
    hand = next((one for one in hands if str(one) == request.GET.get("hand")), 1)
    actions = AdminLogEntry.objects.filter(
        content_type=ContentType.objects.get_for_model(Match), object_id=str(match.pk)
    )
    context |= {
        "title": f"Table {match.table}: {match.title}" if match.table else f"Real cards: {match.title}",
        "match": match,
        "chairs": [{"seat": seat} for seat in seats],
        "hands": hands,
        "hand": hand,
        "actions": actions.select_related("user")[:ACTIONS_SHOWN],
    }
    if match.table and (live := overview.load_all([match]).get(match.pk)):
        online = set(match.table.members.filter(offline_since=None).values_list("user", flat=True))
        context |= {
            "standing": standing(live, seats),
            "has_a_stake": match.rated and live.seat_of(request.user.pk) is not None,
            "chairs": [
                {
                    "seat": seat,
                    "now": played_by(live, seat) or ("Online" if seat.user_id in online else "Offline"),
                    "takes_a_bot": not live.bot_in(seat.number),
                }
                for seat in seats
            ],
        }
    return context
