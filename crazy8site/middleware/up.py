"""Answers the pages that wait out an outage. They all ask at once, so Django is not troubled."""

from typing import Any

from crazy8site.middleware.origins import Application, Scope

PATH = "/up"


def answering_up(inner: Application) -> Application:
    async def application(scope: Scope, receive: Any, send: Any) -> None:
        if scope["path"] != PATH:
            return await inner(scope, receive, send)
        await send(
            {"type": "http.response.start", "status": 204, "headers": [(b"cache-control", b"no-store")]}
        )
        await send({"type": "http.response.body"})

    return application
