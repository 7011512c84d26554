"""The browser's translations, as a script whose address changes with its content."""

import hashlib
from functools import cache

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

YEAR = 365 * 24 * 3600


@cache
def _script(language: str) -> bytes:
    with translation.override(language):
        # Naming a package leaves out the other apps' sentences, such as the admin's.
        return JavaScriptCatalog(packages=["crazy8site"]).get(HttpRequest()).content


@cache
def catalogue_url(language: str) -> str:
    version = hashlib.sha256(_script(language)).hexdigest()[:12]
    return reverse("catalogue", args=[language], query={"v": version})


@require_safe
def catalogue(request: HttpRequest, language: str) -> HttpResponse:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    response = HttpResponse(_script(language), content_type="text/javascript; charset=utf-8")
    response["Content-Language"] = language
    # During an upgrade, an old process may be asked for the new version.
    if request.get_full_path() == catalogue_url(language):
        patch_cache_control(response, public=True, max_age=YEAR, immutable=True)
    return response
