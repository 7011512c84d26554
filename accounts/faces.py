"""The faces that a player can wear. Each has a picture in `static/faces/`, and a rule in site/faces.css."""

import secrets
from collections.abc import Collection

from django.utils.translation import pgettext_lazy

FACE_NAMES = {
    "fox": pgettext_lazy("a player's face", "Fox"),
    "owl": pgettext_lazy("a player's face", "Owl"),
    "panda": pgettext_lazy("a player's face", "Panda"),
    "koala": pgettext_lazy("a player's face", "Koala"),
    "tiger": pgettext_lazy("a player's face", "Tiger"),
    "lion": pgettext_lazy("a player's face", "Lion"),
    "bear": pgettext_lazy("a player's face", "Bear"),
    "rabbit": pgettext_lazy("a player's face", "Rabbit"),
    "cat": pgettext_lazy("a player's face", "Cat"),
    "dog": pgettext_lazy("a player's face", "Dog"),
    "frog": pgettext_lazy("a player's face", "Frog"),
    "hamster": pgettext_lazy("a player's face", "Hamster"),
    "wolf": pgettext_lazy("a player's face", "Wolf"),
    "raccoon": pgettext_lazy("a player's face", "Raccoon"),
    "unicorn": pgettext_lazy("a player's face", "Unicorn"),
    "penguin": pgettext_lazy("a player's face", "Penguin"),
    "octopus": pgettext_lazy("a player's face", "Octopus"),
    "whale": pgettext_lazy("a player's face", "Whale"),
    "hedgehog": pgettext_lazy("a player's face", "Hedgehog"),
    "otter": pgettext_lazy("a player's face", "Otter"),
    "turtle": pgettext_lazy("a player's face", "Turtle"),
    "bee": pgettext_lazy("a player's face", "Bee"),
    "butterfly": pgettext_lazy("a player's face", "Butterfly"),
    "parrot": pgettext_lazy("a player's face", "Parrot"),
}
FACES = tuple(FACE_NAMES)


def random_face(taken: Collection[str] = ()) -> str:
    return secrets.choice([face for face in FACES if face not in taken] or FACES)
