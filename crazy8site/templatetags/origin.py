"""Lets the page for a refused form tell a wrong proxy from a stale page."""

from django import template
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest

register = template.Library()


@register.filter
def from_another_origin(request: HttpRequest) -> bool:
    """Django's own test of a form's origin. It does not pass its finding on to the template."""
    try:
        own = f"{request.scheme}://{request.get_host()}"
    except DisallowedHost:
        return True
    return request.headers.get("Origin", own) != own
