from django import template
from django.conf import settings

from crazy8site.languages.catalogue import catalogue_url

register = template.Library()
register.simple_tag(catalogue_url)


@register.simple_tag
def own_names() -> dict[str, str]:
    """Each language under its own name. Django's tag would translate "English"."""
    return dict(settings.LANGUAGES)
