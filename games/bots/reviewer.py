"""The process that thinks about one review, since thinking in a thread would hold up every table.

It reads a `Case` as one line of JSON, and writes a line for each percentage reached, then its findings.
"""

import os
import sys
from threading import Thread

import msgspec

from games.bots.critic import find_mistakes
from games.bots.second_look import Case, decisions

NICENESS = 10


def main() -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
    case = msgspec.json.decode(sys.stdin.buffer.readline(), type=Case)
    Thread(target=_die_with_parent, daemon=True).start()
    made = list(decisions(case))
    _say({"moves": len(made), "mistakes": find_mistakes(made, lambda done: _say(int(100 * done)))})


def _say(news: object) -> None:
    print(msgspec.json.encode(news).decode(), flush=True)


def _die_with_parent() -> None:
    """However the parent ends, its end of the pipe closes."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    main()
