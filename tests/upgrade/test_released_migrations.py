"""A site that has run a migration never runs it again, so an edit would reach new sites only."""

import hashlib
import json
from pathlib import Path

import pytest

from tests.harness.site import CHECKOUT

RELEASED = [
    pytest.param(name, digest, id=f"{listing.parent.name}-{name}")
    for listing in sorted(Path(__file__).parent.glob("*/migrations.json"))
    for name, digest in json.loads(listing.read_text()).items()
]


@pytest.mark.parametrize(("name", "digest"), RELEASED)
def test_a_released_migration_is_unchanged(name, digest):
    text = (CHECKOUT / name).read_text(encoding="utf-8")  # As text, since git may have changed the line ends.
    assert hashlib.sha256(text.encode()).hexdigest() == digest, f"Put {name} back, and add a new migration."
