"""Guests: players with a name and no password, known by their browser's cookie alone."""

import secrets

from django.conf import settings
from django.contrib.auth import login
from django.http import HttpRequest

from accounts import names, signals
from accounts.models import User
from accounts.quotas import Quota

NEW_GUESTS = Quota(
    "guests",
    "600 per 10 minutes",
    "Too many new guests have come from your network. Log in, or try again in ten minutes.",
)

ANIMALS = (
    *("Badger", "Beaver", "Bison", "Crane", "Dolphin", "Falcon", "Finch", "Fox", "Gecko", "Hare"),
    *("Hedgehog", "Heron", "Koala", "Lark", "Lemur", "Lynx", "Marmot", "Moose", "Narwhal", "Otter"),
    *("Owl", "Panda", "Penguin", "Puffin", "Robin", "Seal", "Swift", "Tiger", "Walrus", "Wombat"),
)


def start_guest(request: HttpRequest, name: str | None = None) -> User:
    """Make a guest and log them in. A name that can't be had raises ValidationError."""
    NEW_GUESTS.spend(request.META.get("REMOTE_ADDR", ""))
    guest = User.objects.create_guest(_made_up_name() if name is None else User.objects.free_name(name))
    login(request, guest, backend=settings.AUTHENTICATION_BACKENDS[0])
    return guest


def current_guest(request: HttpRequest) -> User | None:
    user = request.user
    return user if isinstance(user, User) and user.is_guest else None


def has_games(guest: User) -> bool:
    return any(answer for _, answer in signals.guest_has_games.send(sender=None, guest=guest))


def _made_up_name() -> str:
    name = f"Guest {secrets.choice(ANIMALS)}"
    while User.objects.filter(username=names.fold(name)).exists():
        name = f"Guest {secrets.choice(ANIMALS)} {secrets.randbelow(10_000)}"
    return name
