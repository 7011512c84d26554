"""A player's matches, rating and saved rules, for their data download. It holds no card and no secret."""

from collections import defaultdict
from typing import Any

from accounts.models import User
from games.models import PlayNowChoice, Rating, Seat

_OWN = (
    "ended_at",
    "result",
    "place",
    "total",
    "hands",
    "hands_won",
    "rating",
    "rating_change",
    "first_hand",
    "opening_score",
)


def own_data(user: User, matches_url: str) -> dict[str, Any]:
    own = Seat.objects.filter(user=user)
    players = defaultdict(list)
    for seat in Seat.objects.filter(match__in=own.values("match")).select_related("user").iterator():
        players[seat.match_id].append(seat.name)
    matches = []
    for seat in own.select_related("match").order_by("-match_id").iterator():
        match = seat.match
        url = f"{matches_url}{match.public_id}/"
        matches.append(
            {
                "id": match.public_id,
                "rules": match.title,
                "stake": match.stake,
                "players": players[match.pk],
                "seat": seat.number,
                "started_at": match.started_at,
                **{name: getattr(seat, name) for name in _OWN},
                "shared": bool(seat.share_key),
                "score_sheet": url,
                "record": f"{url}record.json" if match.ended_at else None,
            }
        )
    rating = Rating.objects.filter(user=user).values("value", "matches", "mu", "sigma").first()
    saved_rules = list(user.saved_rules.values("name", "options"))
    play_now = PlayNowChoice.objects.filter(user=user).values("bots", "level", "options", "length").first()
    return {"rating": rating, "matches": matches, "saved_rules": saved_rules, "play_now": play_now}
