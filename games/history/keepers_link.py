"""The link by which a score pad's keeper, who may have no seat, opens its sheet to others."""

import secrets

from games.models import Match


def share(match: Match) -> None:
    """Asking twice keeps the first link, which may have been sent already."""
    Match.objects.filter(pk=match.pk, share_key="").update(share_key=secrets.token_hex(16))


def withdraw(match: Match) -> None:
    Match.objects.filter(pk=match.pk).update(share_key="")
