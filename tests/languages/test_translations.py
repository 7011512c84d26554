"""`make messages`, and the check in `make lint`, on a small checkout of their own."""

import gettext

import pytest
from django.conf import settings

from crazy8site.languages import extract, translations

SOURCE = """
_("Deal")
_("<b>%(name)s</b> wins")
ngettext("%(count)s card", "%(count)s cards", 2)
"""
GERMAN = r"""# Hand: Spiel
msgid ""
msgstr ""
"POT-Creation-Date: 2020-01-01 10:00+0000\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"Content-Type: text/plain; charset=utf-8\n"

msgid "Deal"
msgstr "Geben"

msgid "<b>%(name)s</b> wins"
msgstr "<b>%(name)s</b> gewinnt"

msgid "%(count)s card"
msgid_plural "%(count)s cards"
msgstr[0] "Eine Karte"
msgstr[1] "%(count)s Karten"
"""


@pytest.fixture
def po(tmp_path):
    (tmp_path / "games").mkdir()
    (tmp_path / "games/page.py").write_text(SOURCE)
    path = tmp_path / "locale/de/LC_MESSAGES/django.po"
    path.parent.mkdir(parents=True)
    path.write_text(GERMAN)
    translations.compile_all(tmp_path)
    assert translations.main(["check", str(tmp_path)]) == 0
    return path


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"Geben"', '""', "missing: 'Deal'"),
        ('msgid "Deal"\nmsgstr "Geben"', "", "missing: 'Deal'"),
        ('msgstr[1] "%(count)s Karten"', "", "missing: '%(count)s card"),
        ('msgid "Deal"', '#, fuzzy\nmsgid "Deal"', "fuzzy: 'Deal'"),
        ('msgid "Deal"', 'msgid "Gone"\nmsgstr "Weg"\n\nmsgid "Deal"', "stale: 'Gone'"),
        ('"%(count)s cards"', '"%(count)s old cards"', "stale: '%(count)s card"),
        ("%(name)s</b> gewinnt", "%(wer)s</b> gewinnt", "other placeholders"),
        ("%(count)s Karten", "Karten", "other placeholders"),
        ("gewinnt", "gewinnt 100 %", "other placeholders"),
        ("</b> gewinnt", " gewinnt", "other tags"),
        ('"Geben"', r'"\"Geben\""', "straight quotes"),
        ("Geben", "Austeilen", "django.mo: out of date"),
    ],
)
def test_the_check_fails_and_names_the_fault(po, tmp_path, capsys, old, new, fault):
    po.write_text(GERMAN.replace(old, new))
    assert translations.main(["check", str(tmp_path)]) == 1
    assert fault in capsys.readouterr().out


def test_an_update_keeps_the_translations_and_the_glossary_and_has_no_dates_or_lines(po, tmp_path):
    (tmp_path / "games/page.py").write_text(SOURCE.replace("Deal", "Shuffle").replace("wins", "wins!"))
    (tmp_path / "locale/it").mkdir()
    translations.update(tmp_path)
    text = po.read_text()
    assert text.startswith("# Hand: Spiel\n")
    assert not [word for word in ("Date", "page.py", "Geben") if word in text]
    found = [
        fault.split(": ", 1)[1] for fault in translations.faults(tmp_path) if fault.startswith("locale/de")
    ]
    assert found == ["missing: 'Shuffle'", "fuzzy: '<b>%(name)s</b> wins!'"]
    german = gettext.translation("django", tmp_path / "locale", ["de"])
    assert german.ngettext("%(count)s card", "%(count)s cards", 1) == "Eine Karte"
    assert 'msgid "Shuffle"' in (tmp_path / "locale/it/LC_MESSAGES/django.po").read_text()
    translations.update(tmp_path)
    assert po.read_text() == text


def test_each_language_on_offer_has_a_folder_for_the_check_to_find():
    folders = {path.name for path in extract.CHECKOUT.glob("locale/*/")}
    assert folders == dict(settings.LANGUAGES).keys() - {"en"}
