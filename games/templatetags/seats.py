"""Who holds a seat, on a page."""

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _

from games.models import Seat
from games.wording import levels

register = template.Library()


@register.filter
def seat_names(seats: list[Seat]) -> str:
    guest = format_html(' <small class="muted">{}</small>', _("guest"))
    marked = ((seat, guest if seat.user and seat.user.is_guest else "") for seat in seats)
    return format_html_join(", ", "<bdi>{}</bdi>{}", marked)


@register.filter
def bot_label(level: str) -> str:
    return str(levels.BOTS[level])
