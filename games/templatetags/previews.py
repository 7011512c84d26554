"""What a chat app shows of a link."""

from contextlib import suppress

from django import template
from django.core.exceptions import DisallowedHost

from games.views.links import link_to_share

register = template.Library()


@register.simple_tag(takes_context=True)
def absolute(context: template.Context, path: str) -> str:
    """An error page may have no request, or one for a host that is not ours. It gets the path alone."""
    if request := context.get("request"):
        with suppress(DisallowedHost):
            return link_to_share(request, path)
    return path
