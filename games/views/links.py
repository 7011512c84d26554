"""Links that people pass on."""

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse


def link_to_share(request: HttpRequest, path: str) -> str:
    """Under --lan the sender's own browser may be at 127.0.0.1, which no phone can use."""
    if not settings.LAN_ADDRESS:
        return request.build_absolute_uri(path)
    return f"http://{settings.LAN_ADDRESS}:{request.get_port()}{path}"


def qr_picture(link: str) -> HttpResponse:
    response = HttpResponse(content_type="image/svg+xml")
    segno.make_qr(link).save(response, kind="svg", light="#fff", omitsize=True)  # type: ignore[arg-type]
    return response
