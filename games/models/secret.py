import secrets

from django.db import models

from games.engine import shuffle


def new_secret() -> str:
    return secrets.token_hex(32)


class Secret(models.Model):
    """What a match's shuffles come from. A model of its own, so that no admin page or filter can reach it."""

    value = models.CharField(max_length=64, default=new_secret)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.commitment

    @property
    def commitment(self) -> str:
        return shuffle.commitment(self.value)
