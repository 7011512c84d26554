from functools import lru_cache
from zlib import crc32

from django.utils.translation import gettext as _

from accounts.faces import FACES
from accounts.names import fold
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


def bare_face(name: str) -> str:
    """For a name with no account. It is the same on every score pad and in every club."""
    return FACES[crc32(fold(name).encode()) % len(FACES)]
