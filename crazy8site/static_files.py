"""Static files: named by their content, compressed, and collected whenever their sources change."""

import hashlib
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from filelock import FileLock
from servestatic.storage import CompressedManifestStaticFilesStorage

_CSS_URL = r"""(?P<matched>url\(['"]{0,1}\s*(?P<url>.*?)["']{0,1}\))"""
# Django's own patterns for modules also match JSDoc's type imports, whose cycles have no hash.
_MODULE_IMPORT = (
    r"""(?m)(?P<matched>(?P<head>(?:^|(?<=;))(?:import\s*|(?:import|export)\b[\w\s{},*$]*?\bfrom\s*)"""
    r"""|\bawait import\()["'](?P<url>\.{1,2}/[^"']+)["'])"""
)


class HashedStorage(CompressedManifestStaticFilesStorage):
    """Also rewrites the imports between ES modules, so that a browser may keep each one for ever."""

    patterns = (
        ("*.css", (_CSS_URL,)),
        ("*.js", ((_MODULE_IMPORT, '%(head)s"%(url)s"'),)),
    )
    max_post_process_passes = 20  # One pass settles one level of imports.

    def compress_files(self, paths: set[str]) -> Iterator[tuple[str, str]]:
        # The admin's files are seldom fetched, and compressing them would add seconds to a first start.
        return super().compress_files({path for path in paths if not path.startswith("admin/")})


def imported_by(module: str) -> list[str]:
    """Every module that must be loaded before this one can run, the nearest first."""
    found = [module]
    for name in found:
        source = Path(str(finders.find(name))).read_text(encoding="utf-8")
        for statement in re.finditer(_MODULE_IMPORT, source):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), statement["url"]))
            if imported not in found and not statement["head"].startswith("await"):
                found.append(imported)
    return found[1:]


def collect_if_changed() -> None:
    stamp = Path(settings.STATIC_ROOT) / "sources.sha256"
    sources = _fingerprint()
    with FileLock(settings.DATA_DIR / "static.lock"):
        if not stamp.exists() or stamp.read_text() != sources:
            stamp.unlink(missing_ok=True)
            call_command("collectstatic", interactive=False, verbosity=0)
            stamp.write_text(sources)


def _fingerprint() -> str:
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()
