"""Keeps locale/ in step with the English. It needs Babel, and none of gettext's programs.

python -m crazy8site.languages.translations update     merges the English into the .po files, and compiles
python -m crazy8site.languages.translations compile    writes the .mo files
python -m crazy8site.languages.translations check      names each fault, and fails if there is one
"""

import argparse
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from crazy8site.languages import extract

_PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd%]?")
_TAG = re.compile(r"<[^<>]*>")


class _Undated(Catalog):
    """With no dates in its header, the same translations always make the same bytes."""

    @property  # type: ignore[misc]
    def mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Language", str(self.locale_identifier)),
            ("Plural-Forms", self.plural_forms),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Content-Transfer-Encoding", "8bit\n"),
        ]


def update(root: Path) -> None:
    """A reworded sentence keeps its old translation, marked fuzzy. One that is gone is dropped."""
    for domain in extract.DOMAINS:
        english = extract.messages(domain, root)
        for path in _po_files(root, domain):
            catalogue = _read(path)
            catalogue.update(english)
            path.parent.mkdir(exist_ok=True)
            with path.open("wb") as file:
                write_po(file, catalogue, width=0, no_location=True, sort_output=True, ignore_obsolete=True)
    compile_all(root)


def compile_all(root: Path) -> None:
    for domain in extract.DOMAINS:
        for path in _po_files(root, domain):
            path.with_suffix(".mo").write_bytes(_compiled(_read(path)))


def faults(root: Path) -> Iterator[str]:
    for domain in extract.DOMAINS:
        english = _by_key(extract.messages(domain, root))
        for path in _po_files(root, domain):
            name, catalogue = path.relative_to(root), _read(path)
            translated = _by_key(catalogue)
            for key in english | translated:
                fault = _fault(translated.get(key), catalogue.num_plurals) if key in english else "stale"
                if fault:
                    yield f"{name}: {fault}: {key[1]!r}" + (f" ({key[0]})" if key[0] else "")
            compiled = path.with_suffix(".mo")
            if not compiled.exists() or compiled.read_bytes() != _compiled(catalogue):
                yield f"{name.with_suffix('.mo')}: out of date"


def _fault(message: Message | None, plurals: int) -> str | None:
    if message is None or not message.string or not all(_forms(message.string)):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    sources, forms = _forms(message.id), _forms(message.string)
    if len(forms) != (plurals if message.pluralizable else 1):
        return "wrong number of plural forms"
    singular, plural = (set(_PLACEHOLDER.findall(one)) for one in (sources[0], sources[-1]))
    for number, form in enumerate(forms):
        is_singular = message.pluralizable and number == 0
        # A singular may spell its number out.
        needed = (singular & plural) - {"%(count)s"} if is_singular else plural
        if not needed <= set(_PLACEHOLDER.findall(form)) <= singular | plural:
            return "other placeholders than the English"
        if _markup(form) not in map(_markup, sources):
            return "other tags or straight quotes than the English"
    return None


def _markup(sentence: str) -> tuple[list[str], bool]:
    """A template does not escape a translation, so a straight quote would end an attribute."""
    return sorted(_TAG.findall(sentence)), '"' in _TAG.sub("", sentence)


def _forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def _by_key(catalogue: Catalog) -> dict[tuple[str | None, str], Message]:
    return {(one.context, " | ".join(_forms(one.id))): one for one in catalogue if one.id}


def _po_files(root: Path, domain: str) -> list[Path]:
    return [folder / "LC_MESSAGES" / f"{domain}.po" for folder in sorted(root.glob("locale/*/"))]


def _read(path: Path) -> Catalog:
    language = path.parents[1].name
    if not path.exists():
        return _Undated(language, header_comment="", fuzzy=False)
    with path.open("rb") as file:
        catalogue = read_po(file, language, abort_invalid=True)
    catalogue.__class__, catalogue.fuzzy = _Undated, False  # read_po() makes only plain catalogues.
    return catalogue


def _compiled(catalogue: Catalog) -> bytes:
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    return compiled.getvalue()


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("action", choices=("update", "compile", "check"))
    parser.add_argument("root", nargs="?", type=Path, default=extract.CHECKOUT, help="a checkout")
    given = parser.parse_args(arguments)
    root = given.root.resolve()
    if given.action != "check":
        (update if given.action == "update" else compile_all)(root)
        return 0
    found = list(faults(root))
    if found:
        print(*found, "Run make messages, correct the .po files, and run it again.", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
