"""The line under Play now, which says what a press will start."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games.engine.rules import Rules, preset_key
from games.wording.rules import title

LENGTHS = {"hand": _("One hand"), "match": _("A match")}
# The full titles of these tell how they are scored, which the chosen length may change.
_SHORT_TITLES = {
    "pagat": _("Pagat rules"),
    "family": _("Family rules"),
    "party": _("Party rules"),
    "house": _("House rules"),
}


def short_title(rules: Rules) -> str:
    return str(_SHORT_TITLES.get(preset_key(rules)) or title(rules))


def opponents(count: int, level: str) -> str:
    return {
        "easy": ngettext("%(count)s easy bot", "%(count)s easy bots", count),
        "medium": ngettext("%(count)s medium bot", "%(count)s medium bots", count),
        "expert": ngettext("%(count)s expert bot", "%(count)s expert bots", count),
    }[level] % {"count": count}
