"""Opens, plays and finishes tables on a real `crazy8 serve`, and prints its memory as it goes.

python -m benchmarks.memory [TABLES]
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psutil

from benchmarks.seating import seat
from tests.harness import Site
from tests.harness.player import Socket
from tests.harness.site import CHECKOUT

READINGS = 10
AT_ONCE = 4


def play(site, table):
    """One move against a bot on a clock, and then the host ends the match and leaves."""
    host = Socket(site, f"/ws/t/{table['code']}/", f"sessionid={table['sessions'][0]}")
    host.until(lambda me: me.table).send("deal")
    host.my_turn().move()
    host.send("end")
    host.until(lambda me: me.play["phase"] == "over").send("leave")
    host.close_code()


def main(count):
    with Site({"PYTHONPATH": CHECKOUT}) as site, ThreadPoolExecutor(AT_ONCE) as players:
        tables = seat(site, [{"people": 1, "bots": 1, "clock": 10, "rules": {}}] * count)
        server, step = psutil.Process(site.popen.pid), max(1, count // READINGS)
        for first in range(0, count, step):
            list(players.map(partial(play, site), tables[first : first + step]))
            print(
                f"{min(first + step, count):6} tables {server.memory_info().rss / 2**20:7.1f} MiB", flush=True
            )
        if "Traceback" in site.log:
            sys.exit(site.log)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
