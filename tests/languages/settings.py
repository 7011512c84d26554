"""The real settings, with the pseudo-language added and mail written to files."""

import os
from pathlib import Path

from crazy8site.settings import *  # noqa: F403

LANGUAGES = [("en", "Αγγλικά"), ("el", "Ψευδής")]
LOCALE_PATHS = [Path(os.environ["PSEUDO_FOLDER"])]
EMAIL_BACKEND = "django.core.mail.backends.filebased.EmailBackend"
EMAIL_FILE_PATH = LOCALE_PATHS[0] / "mail"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
