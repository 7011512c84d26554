"""An ES module with all that it imports, so that a browser need not find them a round trip a level."""

from threading import Condition

from cachetools import cached
from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

from crazy8site.static_files import imported_by

register = template.Library()


def _links(rel: str, names: list[str]) -> str:
    return format_html_join("\n", '<link rel="{}" href="{}">', ((rel, static(name)) for name in names))


@register.simple_tag
@cached({}, condition=Condition())  # A crowd at a fresh server waits for one reading of the files.
def module(name: str) -> str:
    preloads = _links("modulepreload", imported_by(name))
    return format_html('<script type="module" src="{}"></script>\n{}', static(name), preloads)


@register.simple_tag
@cached({}, condition=Condition())
def prefetch_module(name: str) -> str:
    """For the next page: the browser fetches these once it has nothing else to do."""
    return _links("prefetch", [name, *imported_by(name)])
