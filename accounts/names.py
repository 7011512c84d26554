"""What may be a player's name, and when two names are the same one."""

import re
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

MAX_LENGTH = 24
FORMER_PLAYER = "Former player"

# Unicode files these under letters, marks or symbols, yet they draw nothing.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
# These would turn round the text that follows the name.
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_STROKES = str.maketrans("øłđı", "oldi")
# Digits and Cyrillic or Greek letters that pass for the Latin ones in a reserved name.
_LOOK_ALIKES = str.maketrans("0оοвβьтτаαеεрρмуγ", "ooobbbttaaeeppmyy")
# Cyrillic and Greek letters that are drawn just as Latin ones are.
_TWINS = str.maketrans(
    "АВЕЅІЈКМНОРСТХУаеѕіјорсухһԁԛԝӏΑΒΕΖΗΙΚΜΝΟΡΤΥΧονιαɑɡ",
    "ABESIJKMHOPCTXYaesijopcyxhdqwlABEZHIKMNOPTYXoviaag",
)


def tidy(name: str) -> str:
    """The name as typed, less stray spaces."""
    return unicodedata.normalize("NFC", " ".join(name.split()))


def fold(name: str) -> str:
    """The form in which names are compared: no case, no width variants, nothing unseen."""
    seen = "".join(c for c in _BLANKS.sub("", name) if unicodedata.category(c) != "Cf")
    caseless = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", seen).casefold())
    # allauth looks names up in lower case, and casefold() leaves Cherokee in capitals.
    return " ".join(caseless.lower().split())


def read_as_latin(name: str) -> str:
    """The folded name that a reader of Latin letters would take this one for."""
    return fold(unicodedata.normalize("NFKD", name).translate(_TWINS))


def has_hidden_character(text: str) -> bool:
    return bool(_DIRECTION_CONTROLS.search(text)) or any(
        unicodedata.category(c) in ("Cc", "Cs") for c in text
    )


def searchable(name: str) -> str:
    """The form in which names are searched: folded, and without accents, which few type."""
    letters = unicodedata.normalize("NFD", fold(name))
    return unicodedata.normalize("NFC", _ACCENTS.sub("", letters)).translate(_STROKES)


def validate_name(name: str) -> None:
    name = tidy(name)
    folded = fold(name)
    if not any(unicodedata.category(c)[0] not in "MZ" for c in folded):
        raise ValidationError(_("Type a name that others can see."), code="blank")
    if len(name) > MAX_LENGTH:
        raise ValidationError(
            _("A name can have at most %(limit)s characters."), code="too_long", params={"limit": MAX_LENGTH}
        )
    if has_hidden_character(name):
        raise ValidationError(_("That name has a hidden character in it. Type it afresh."), code="hidden")
    words = re.findall(r"[^\W_]+", folded.translate(_LOOK_ALIKES))
    if "bot" in words or "\N{ROBOT FACE}" in name:
        raise ValidationError(_("That name looks like a bot’s. Choose another."), code="bot")
    if "".join(words) == fold(FORMER_PLAYER).replace(" ", ""):
        raise ValidationError(
            _("That name is kept for players who have left. Choose another."), code="reserved"
        )
