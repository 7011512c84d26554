"""For the daily deal's page, which knows nothing of clubs."""

from django import template

from accounts.models import User
from clubs import daily
from games.models import DailyTry

register = template.Library()


@register.simple_tag
def daily_standings(viewer: User, own: DailyTry) -> list[daily.Standing]:
    return daily.standings(viewer, own)
