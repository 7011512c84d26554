"""Keeps other sites' pages from opening a socket with a player's cookies."""

from collections.abc import Awaitable, Callable
from typing import Any

from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http.request import split_domain_port, validate_host

Scope = dict[str, Any]
Application = Callable[[Scope, Any, Any], Awaitable[None]]


def is_own_origin(origin: str | None, host: str) -> bool:
    """Compare scheme, host and port. Channels' own validator would let in any port of our host."""
    domain, _ = split_domain_port(host)
    if not domain or not validate_host(domain, settings.ALLOWED_HOSTS):
        return False
    if origin is None:  # Browsers always send one, and a script has nobody else's cookies.
        return True
    scheme, usual_port = ("https", ":443") if settings.BEHIND_HTTPS_PROXY else ("http", ":80")
    return origin.lower().removesuffix(usual_port) == f"{scheme}://{host.lower().removesuffix(usual_port)}"


def headers_of(scope: Scope) -> dict[str, str]:
    return {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}


def _is_from_own_page(scope: Scope) -> bool:
    headers = headers_of(scope)
    return is_own_origin(headers.get("origin"), headers.get("host", ""))


def own_origin_only(inner: Application) -> Application:
    async def application(scope: Scope, receive: Any, send: Any) -> None:
        await (inner if _is_from_own_page(scope) else WebsocketDenier.as_asgi())(scope, receive, send)

    return application
