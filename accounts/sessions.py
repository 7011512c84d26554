"""Django's sessions in the database, for pages and sockets alike."""

import re

from django.contrib.sessions.backends import db


# The class's name is part of the salt that signs every stored session.
class SessionStore(db.SessionStore):
    _spared: str | None = None

    def spare(self) -> None:
        """Let the stored session live on, when a log-in moves this request to another."""
        self._spared = self.session_key

    def delete(self, session_key: str | None = None) -> None:
        if (session_key or self.session_key) != self._spared:
            super().delete(session_key)

    def _validate_session_key(self, key: str | None) -> bool:
        # A cookie can spell any character, and PostgreSQL can't even look for a NUL.
        return bool(key and re.fullmatch("[a-z0-9]{8,40}", key))
