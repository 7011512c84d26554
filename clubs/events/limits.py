"""How big an event can grow, and how often it can be changed."""

from django.utils.translation import gettext_lazy as _

from games.tables.quotas import Limit

FEWEST_PLAYERS = 4  # to start
MOST_PLAYERS = 200
MOST_REMOVED = 200
MOST_ROUNDS = 10

NEW_EVENTS = Limit(
    "events", 10, 30, _("Too many events have been set up by you or from your network. Try again later.")
)
CHANGES = Limit(
    "event-changes",
    600,
    2000,
    _("Events have been changed too often by you or from your network. Try again later."),
)
