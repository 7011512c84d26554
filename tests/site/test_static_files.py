import re

import pytest
from django.contrib.staticfiles.storage import staticfiles_storage
from django.template.loader import render_to_string

from crazy8site.static_files import collect_if_changed, imported_by


@pytest.fixture
def sources(settings, tmp_path):
    folder = tmp_path / "sources"
    folder.mkdir()
    settings.STATICFILES_DIRS = [folder]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATIC_ROOT = tmp_path / "collected"
    settings.STORAGES = {"staticfiles": {"BACKEND": "crazy8site.static_files.HashedStorage"}}
    (folder / "cards.js").write_text('/** @import { Hand } from "./hand.js"; */\nexport const eight = 8;\n')
    (folder / "hand.js").write_text('import { eight } from "./cards.js";\n')
    return folder


@pytest.mark.parametrize(
    "line",
    [
        'import {\n  eight,\n  eight as wild,\n} from "./cards.js";',
        'import * as cards from "./cards.js";',
        'import "./cards.js";',
        'export { eight } from "./cards.js";',
        'let a;import{eight as e}from"./cards.js";',
        'const cards = await import("./cards.js");',
    ],
)
def test_an_import_is_pointed_at_the_hashed_module(sources, line):
    (sources / "table.js").write_text(line)
    collect_if_changed()
    with staticfiles_storage.open(staticfiles_storage.stored_name("table.js")) as file:
        assert file.read().decode() == line.replace("cards.js", staticfiles_storage.stored_name("cards.js"))


def test_files_are_collected_again_only_when_a_source_changes(sources, settings):
    manifest = settings.STATIC_ROOT / "staticfiles.json"
    collect_if_changed()
    written, importer = manifest.stat().st_mtime_ns, staticfiles_storage.stored_name("hand.js")

    collect_if_changed()
    assert manifest.stat().st_mtime_ns == written

    (sources / "cards.js").write_text("export const eight = 50;\n")
    collect_if_changed()
    assert staticfiles_storage.stored_name("hand.js") != importer


def test_a_module_names_each_import_once_however_deep_but_no_type_and_no_late_import(sources):
    (sources / "replay").mkdir()
    (sources / "replay/page.js").write_text(
        'import "../hand.js";\nimport {\n  eight,\n} from "../hand.js";\nawait import("./late.js");\n'
    )
    assert imported_by("replay/page.js") == ["hand.js", "cards.js"]
    assert imported_by("cards.js") == []


@pytest.mark.parametrize("way_in", ["home.html", "lobby/join.html"])
def test_a_page_that_leads_to_a_table_fetches_all_its_files_ahead(way_in):
    def files(template):
        return set(re.findall(r'"/static/([^"]+)"', render_to_string(template)))

    assert {"table/page.js", "felt/felt.css"} < files("table/page.html") <= files(way_in)
