"""What a phone needs to put the site on its home screen. A view, since the icons' names are hashed."""

from django.conf import settings
from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control

_ICONS = (("192", "192x192", "any"), ("512", "512x512", "any"), ("maskable", "512x512", "maskable"))


@cache_control(private=True, max_age=3600)
def manifest(request: HttpRequest) -> JsonResponse:
    icons = [
        {"src": static(f"site/icons/{name}.png"), "sizes": sizes, "type": "image/png", "purpose": purpose}
        for name, sizes, purpose in _ICONS
    ]
    return JsonResponse(
        {
            "id": "/",
            "name": settings.SITE_NAME,
            "short_name": settings.SITE_NAME,
            "description": _("Crazy Eights, live with family and friends."),
            "lang": get_language(),
            "start_url": "/",
            "display": "standalone",
            "theme_color": "#0f3d2a",
            "background_color": "#1b6242",
            "icons": icons,
        },
        content_type="application/manifest+json",
    )
