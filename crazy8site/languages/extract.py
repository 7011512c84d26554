"""Finds the marked sentences. `python -m crazy8site.languages.extract FOLDER` writes them as .pot files."""

import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir, extract_javascript, extract_python
from babel.messages.pofile import write_po
from django.utils.translation.template import templatize

CHECKOUT = Path(__file__).resolve().parents[2]
_KEYWORDS = DEFAULT_KEYWORDS | {
    f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext", "npgettext")
}
_LITERAL = r"""\s*(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_CALL = re.compile(rf"\b(?:gettext\({_LITERAL}|[np]gettext\({_LITERAL}\s*,{_LITERAL})")


def _from_template(file: Any, *args: Any, **options: Any) -> Iterator[Any]:
    # Django turns the tags into calls and blanks out the rest. Its indentation would not pass for Python's.
    calls = re.sub(r"(?m)^[ \t]+", "", templatize(file.read().decode()))
    return extract_python(io.BytesIO(calls.encode()), *args, **options)


def _from_script(file: Any, *args: Any, **options: Any) -> Iterator[Any]:
    """Hands Babel one call at a time: it overlooks those in nested template strings and in other calls."""
    source = file.read().decode()
    for call in _CALL.finditer(source):
        line = source.count("\n", 0, call.start()) + 1
        for _, *found in extract_javascript(io.BytesIO(f"{call[0]})".encode()), *args, **options):
            yield line, *found


_PACKAGES = ("accounts", "clubs", "crazy8site", "games")
DOMAINS: dict[str, list[tuple[str, Any]]] = {
    "django": [*((f"{name}/**.py", "python") for name in _PACKAGES), ("templates/**", _from_template)],
    "djangojs": [
        ("crazy8site/static/bundles/**", "ignore"),
        *((f"{name}/static/**.js", _from_script) for name in _PACKAGES),
    ],
}


def messages(domain: str, root: Path = CHECKOUT) -> Catalog:
    catalogue = Catalog(domain=domain, project="Eights Club", fuzzy=False)
    found = extract_from_dir(
        root,
        DOMAINS[domain],
        keywords=_KEYWORDS,
        comment_tags=["Translators:"],
        directory_filter=lambda path: Path(path).relative_to(root).parts[0] in (*_PACKAGES, "templates"),
    )
    for name, line, message, comments, context in found:
        catalogue.add(message, locations=[(name, line)], auto_comments=comments, context=context)
    return catalogue


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for domain in DOMAINS:
        with (folder / f"{domain}.pot").open("wb") as pot:
            write_po(pot, messages(domain))
