from django.utils.translation import gettext as _


def shown_name(name: str, namesake: int) -> str:
    """A deleted account has no name."""
    return f"{name} ({namesake})" if name and namesake else name or _("Former player")
