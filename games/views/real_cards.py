"""The answer to a request for the moves of a match that was played with real cards."""

from django.http import JsonResponse
from django.utils.translation import gettext as _


def no_moves() -> JsonResponse:
    reason = _("This match was played with real cards, so only its scores were kept.")
    return JsonResponse({"code": "real_cards", "reason": reason}, status=409)
