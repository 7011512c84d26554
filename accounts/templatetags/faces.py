"""A face on a page. faces/face.js writes the same markup, and site/faces.css holds the pictures."""

from typing import Any, Protocol

from django import template
from django.utils.html import format_html

from accounts.faces import FACE_NAMES

register = template.Library()


class HasFace(Protocol):
    @property
    def face(self) -> str: ...


@register.simple_tag
def face(person: HasFace | str | None) -> str:
    """`person` is a user, a seat, a member, or the face itself."""
    key = person if isinstance(person, str) or person is None else person.face
    return format_html('<span class="avatar" data-face="{}" aria-hidden="true"></span>', key or "nobody")


@register.inclusion_tag("account/face_buttons.html")
def face_buttons(wearer: HasFace) -> dict[str, Any]:
    return {"faces": FACE_NAMES, "worn": wearer.face}
