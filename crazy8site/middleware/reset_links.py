"""Where a password-reset link points. A stranger can have one mailed, so the request must not decide."""

import logging
from typing import Any

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse

from crazy8site import environment
from crazy8site.middleware.one_trip import OneTripHandler
from crazy8site.middleware.origins import Application, Scope

PUBLIC_PORT = environment.public_port(https=settings.BEHIND_HTTPS_PROXY, proxy=settings.BEHIND_PROXY)

logger = logging.getLogger(__name__)


def at_the_root(inner: Application) -> Application:
    """Daphne copies any client's Daphne-Root-Path into `root_path`, and Django starts each link with that."""

    async def application(scope: Scope, receive: Any, send: Any) -> None:
        await inner(scope | {"root_path": ""}, receive, send)

    return application


def own_address(request: HttpRequest) -> str:
    """Host may pick among the names that the operator spelled out. Its port, and wildcards, don't count."""
    scheme, usual_port = ("https", 443) if settings.BEHIND_HTTPS_PROXY else ("http", 80)
    names = [name.lower().strip(".") for name in settings.ALLOWED_HOSTS if name != "*"]
    public = [name for name in names if name not in environment.LOOPBACK]
    name, _ = split_domain_port(request.get_host())
    if name not in (public or names):
        reached = request.META["SERVER_NAME"]
        name = public[0] if public else f"[{reached}]" if ":" in reached else reached
    port = PUBLIC_PORT or int(request.META["SERVER_PORT"])
    return f"{scheme}://{name}" + ("" if port == usual_port else f":{port}")


class Request(ASGIRequest):
    def build_absolute_uri(self, location: str | None = None) -> str:
        asked_for = super().build_absolute_uri(location)
        if not str(location).startswith(reverse("account_reset_password") + "key/"):
            return asked_for
        address = own_address(self)
        if address + str(location) != asked_for:
            logger.warning(
                "A reset link was asked for at %s, and points to %s. "
                "If that is wrong, mend ALLOWED_HOSTS or CRAZY8_PUBLIC_PORT.",
                self.get_host(),
                address,
            )
        return address + str(location)


class PageHandler(OneTripHandler):
    request_class = Request
