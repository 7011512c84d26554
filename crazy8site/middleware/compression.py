"""Compressed pages, without giving another site a way to guess their secrets from their length."""

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware


class CompressionMiddleware(GZipMiddleware):
    """Django pads at random against BREACH. Here, what another site asked for is not compressed at all."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site"):
            return response
        return super().process_response(request, response)
