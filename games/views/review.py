from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.history.access import access_match, own_seat
from games.models import Review
from games.tables.looking_back import reviews

MOST_IN_LINE = 3


@require_http_methods(["GET", "POST"])
@never_cache
def review(request: HttpRequest, match_id: str) -> HttpResponse:
    """The viewer's own review, as far as it has got. A POST asks for it."""
    match, seats = access_match(request.user, match_id)
    seat = own_seat(request.user, seats)
    if seat is None:
        raise Http404
    if not match.ended_at:
        reason = "A match can be reviewed once it has ended."
        return JsonResponse({"code": "match_not_over", "reason": reason}, status=409)
    if request.method == "POST":
        in_line = Review.objects.filter(state__in=[Review.State.WAITING, Review.State.RUNNING])
        if in_line.filter(seat__user=seat.user_id).exclude(seat=seat).count() >= MOST_IN_LINE:
            reason = f"You have {MOST_IN_LINE} reviews under way. Ask again when one is done."
            return JsonResponse({"code": "over_limit", "reason": reason}, status=429)
        reviews.ask(seat)
    found = Review.objects.filter(seat=seat).values("state", "percent", "moves", "mistakes").first()
    return JsonResponse(found or {"state": "unasked", "percent": 0, "moves": 0, "mistakes": []})
