"""A language with no plain letter in it, so that any that reach a reader were never marked.

It poses as Greek, so that dates, lists and Django's own messages have none either.
"""

import re
from string import ascii_letters

from babel.messages import Catalog
from babel.messages.mofile import write_mo

from crazy8site.languages import extract

LANGUAGE = "el"
_SMALL = "áƀçđéƒĝĥíĵķĺɱñóþɋŕšŧúṽŵẋýž"
_ACCENTED = str.maketrans(ascii_letters, _SMALL + _SMALL.upper())
_KEPT = re.compile(r"(<[^>]*>|%\(\w+\)[sd]|%d)")
# What is never translated: the site's name, names that it makes up, and addresses.
_ALLOWED = re.compile(r"Eights Club|(Bot|Guest) [A-Z]\w+|https?://\S+|/t/\w+/|/pad/\w+/|\S+@example\.org")


def pseudo(sentence):
    """Each placeholder is put in quotation marks, so that an empty one shows."""
    return "".join(
        piece.translate(_ACCENTED) if at % 2 == 0 else f"‹{piece}›" if piece[0] == "%" else piece
        for at, piece in enumerate(_KEPT.split(sentence))
    )


def build(folder):
    target = folder / LANGUAGE / "LC_MESSAGES"
    target.mkdir(parents=True)
    for domain in extract.DOMAINS:
        catalogue = Catalog(LANGUAGE, fuzzy=False)
        for one in extract.messages(domain):
            if one.id:
                translated = tuple(map(pseudo, one.id)) if one.pluralizable else pseudo(one.id)
                catalogue.add(one.id, translated, context=one.context)
        with (target / f"{domain}.mo").open("wb") as file:
            write_mo(file, catalogue)


def faults(texts):
    """Those with an unmarked word or a broken placeholder. Capitals alone are a room code or a rank."""
    return sorted({text for text in texts if re.search("[a-z]|‹›", _ALLOWED.sub("_", text))})


def assert_marked(texts):
    found = faults(texts)
    assert not found, "Not marked for translation, or with a broken placeholder:\n" + "\n".join(found)
