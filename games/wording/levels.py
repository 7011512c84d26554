"""The bots' levels."""

from django.utils.translation import gettext_lazy as _

NAMES = {"easy": _("Easy"), "medium": _("Medium"), "expert": _("Expert")}
BOTS = {"easy": _("easy bot"), "medium": _("medium bot"), "expert": _("expert bot")}
