"""Static files: named by their content, compressed, and collected whenever their sources change."""

import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from filelock import FileLock
from servestatic.storage import CompressedManifestStaticFilesStorage

_BUNDLED_APPS = ("clubs", "crazy8site", "games")


class ServedFiles(finders.AppDirectoriesFinder):
    """Leaves out our own scripts and stylesheets, which browsers get as bundles."""

    def list(self, ignore_patterns: Iterable[str] | None) -> Iterator[tuple[str, Any]]:
        bundled = [self.storages[app] for app in _BUNDLED_APPS]
        for name, storage in super().list(ignore_patterns):
            is_source = name.endswith((".css", ".js", ".ts")) and Path(name).parts[0] != "bundles"
            if not (is_source and storage in bundled):
                yield name, storage


class HashedStorage(CompressedManifestStaticFilesStorage):
    def compress_files(self, paths: set[str]) -> Iterator[tuple[str, str]]:
        # Pages name only the hashed copies, and the admin's files are seldom fetched.
        # Compressing the rest would add seconds to a first start.
        hashed = paths & set(self.hashed_files.values())
        return super().compress_files({path for path in hashed if not path.startswith("admin/")})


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
