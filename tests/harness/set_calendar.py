"""Run as a program, this is `crazy8` with a calendar that a test can set."""

import os
from datetime import datetime
from pathlib import Path


def main():
    """Dates are those of the moment in the file that TEST_MOMENT names. Timers keep to the real clock."""
    from django.utils import timezone

    from crazy8site import command

    moment, localdate = Path(os.environ["TEST_MOMENT"]), timezone.localdate
    timezone.localdate = lambda value=None, zone=None: localdate(
        value or datetime.fromisoformat(moment.read_text()), zone
    )
    command.main()


if __name__ == "__main__":
    main()
