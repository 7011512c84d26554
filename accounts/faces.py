"""The faces that a player can wear. Each has a picture in `static/faces/`."""

import secrets

FACES = (
    *("fox", "owl", "panda", "koala", "tiger", "lion", "bear", "rabbit", "cat", "dog", "frog", "hamster"),
    *("wolf", "raccoon", "unicorn", "penguin", "octopus", "whale", "hedgehog", "otter", "turtle", "bee"),
    *("butterfly", "parrot"),
)


def random_face() -> str:
    return secrets.choice(FACES)
