from functools import lru_cache

from django.utils.translation import gettext as _

from accounts.faces import FACES
from accounts.public_names import is_fit

BOT_FACES = 20

_is_fit = lru_cache(maxsize=4096)(is_fit)


def shown_name(name: str, namesake: int) -> str:
    """A deleted account has no name."""
    return f"{name} ({namesake})" if name and namesake else name or _("Former player")


def name_for_strangers(name: str) -> str:
    """The queue refuses an unfit name, but someone may take one after sitting down."""
    return name if _is_fit(name) else _("Player")


def shown_face(face: str, bot_name: str) -> str:
    """The name of a picture. Bots' names run from Acorn to Thyme, one for each letter and each picture."""
    if bot_name:
        return f"bot-{(ord(bot_name.split()[-1][0]) - ord('A')) % BOT_FACES}"
    return face or "nobody"


def bare_face(group: int, number: int) -> str:
    """For a name on a score pad or in a club. It never changes, and neighbours in one group differ."""
    return FACES[(group * 7 + number) % len(FACES)]
