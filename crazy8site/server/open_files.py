"""Every connection is an open file, and a usual limit of 256 or 1,024 is used up by a roomful of phones."""

import sys
from contextlib import suppress

# macOS refuses more than a limit of its own, whatever the hard limit says. The last is the least it has had.
WANTED = (65_536, 24_576, 10_240)


def raise_limit() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in WANTED:
            limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            if soft == resource.RLIM_INFINITY or soft >= limit:
                return
            with suppress(ValueError, OSError):
                return resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
