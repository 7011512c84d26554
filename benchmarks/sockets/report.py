"""The socket figures as a table, each beside its targets."""

# Words, the figure's place in the results, and then: whether more is better, must, aim.
ROWS = [
    ("peer's CPU a move / ours, flat out", "cpu_ratio", True, 2, 5),
    ("the same at move 1,000", "cpu_ratio_late", True, 8, 20),
    ("our cost at move 1,000 / at move 50", "growth", False, 1.2, 1.0),
    ("our p99 / the peer's, a move a second", "p99_ratio", False, 0.5, 0.25),
    ("tables held, production", "production.tables", True, 500, 1500),
    ("tables held, embedded", "embedded.tables", True, 200, 500),
    ("lateness p99, production, ms", "production.lateness_p99_ms", False, 250, 50),
    ("lateness p99, embedded, ms", "embedded.lateness_p99_ms", False, 250, 50),
    ("memory a socket, production, KB", "production.socket_kb", False, 50, 25),
    ("memory a socket, embedded, KB", "embedded.socket_kb", False, 50, 25),
    ("20 seats: CPU a move, ms", "big_tables.cpu_ms"),
    ("20 seats: p99, ms", "big_tables.p99_ms"),
    ("200 watchers: CPU a move, ms", "watchers.cpu_ms"),
    ("200 watchers: p99, ms", "watchers.p99_ms"),
    ("all reconnect: sockets", "reconnect.sockets"),
    ("all reconnect: seconds", "reconnect.seconds"),
    ("moves a second, two web processes / one", "second_web.gain"),
]
BESIDE_THE_PEER = [
    ("CPU a move, flat out, ms", "flat_out.{}.cpu_ms"),
    ("moves a second, flat out", "flat_out.{}.moves_a_second"),
    ("CPU a move around move 50, ms", "early.{}.cpu_ms"),
    ("CPU a move around move 1,000, ms", "late.{}.cpu_ms"),
    ("median at a move a second, ms", "paced.{}.p50_ms"),
    ("p99 at a move a second, ms", "paced.{}.p99_ms"),
    ("bytes a move to each seat", "flat_out.{}.bytes"),
]


def _find(results: dict, place: str) -> float | None:
    for key in place.split("."):
        if (results := results.get(key)) is None:
            return None
    return results


def _line(words: str, *cells: object) -> None:
    print(f"{words:42}" + "".join(f"{cell!s:>10}" for cell in cells))


def _verdict(figure: float, more_is_better: bool, must: float, aim: float) -> str:
    sign = 1 if more_is_better else -1
    return "aim met" if sign * figure >= sign * aim else "met" if sign * figure >= sign * must else "MISSED"


def report(results: dict) -> None:
    _line("", "figure", "must", "aim")
    for words, place, *targets in ROWS:
        if (figure := _find(results, place)) is not None:
            _line(words, figure, *([*targets[1:], _verdict(figure, *targets)] if targets else []))
    print()
    _line("", "ours", "peer")
    for words, place in BESIDE_THE_PEER:
        if (ours := _find(results, place.format("ours"))) is not None:
            _line(words, ours, _find(results, place.format("peer")))
