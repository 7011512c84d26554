"""The site's addresses, from its URLconf."""

import re

from django.urls import URLResolver, get_resolver

SLOT = r"<(?:\w+:)?(\w+)>"


def every_url(patterns=None, prefix="", namespace=""):
    for one in get_resolver().url_patterns if patterns is None else patterns:
        route = f"{prefix}{one.pattern}"
        if isinstance(one, URLResolver):
            yield from every_url(one.url_patterns, route, f"{one.namespace}:" if one.namespace else namespace)
        else:
            yield (f"{namespace}{one.name}" if one.name else route), route


def filled(route, values):
    path = re.sub(r"\(\?P(<\w+>)[^)]*\)", r"\1", route).replace("^", "").removesuffix("$")
    return "/" + re.sub(SLOT, lambda slot: str(values[slot[1]]), path)
