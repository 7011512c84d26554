"""An ES module with all that it imports, so that a browser need not find them a round trip a level."""

from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

from crazy8site.static_files import imported_by

register = template.Library()


@register.simple_tag
@cache
def module(name: str) -> str:
    urls = ([static(imported)] for imported in imported_by(name))
    preloads = format_html_join("\n", '<link rel="modulepreload" href="{}">', urls)
    return format_html('<script type="module" src="{}"></script>\n{}', static(name), preloads)
