import pytest
from django.core.management import CommandError, call_command

from accounts.models import User


def test_createsuperuser_needs_no_e_mail_and_can_promote_a_player(db):
    zoe = User.objects.create_user("Zoë Straße")
    call_command("createsuperuser", "--noinput", "--username=Root")
    assert User.objects.get(name="Root").is_superuser
    with pytest.raises(CommandError, match="--promote"):
        call_command("createsuperuser", "--noinput", f"--username={zoe.name.upper()}")
    call_command("createsuperuser", f"--promote={zoe.name.upper()}")
    zoe.refresh_from_db()
    assert zoe.is_superuser
    assert zoe.is_staff
