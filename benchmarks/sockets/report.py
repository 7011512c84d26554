"""The socket figures as a table."""

# A label, and the figure's place in the results.
ROWS = [
    ("peer's CPU a move / ours, flat out", "cpu_ratio"),
    ("the same at move 1,000", "cpu_ratio_late"),
    ("our cost at move 1,000 / at move 50", "growth"),
    ("our p99 / the peer's, a move a second", "p99_ratio"),
    ("tables held, production", "production.tables"),
    ("tables held, embedded", "embedded.tables"),
    ("lateness p99, production, ms", "production.lateness_p99_ms"),
    ("lateness p99, embedded, ms", "embedded.lateness_p99_ms"),
    ("memory a socket, production, KB", "production.socket_kb"),
    ("memory a socket, embedded, KB", "embedded.socket_kb"),
    ("20 seats: CPU a move, ms", "big_tables.cpu_ms"),
    ("20 seats: p99, ms", "big_tables.p99_ms"),
    ("200 watchers: CPU a move, ms", "watchers.cpu_ms"),
    ("200 watchers: p99, ms", "watchers.p99_ms"),
    ("all reconnect: sockets", "reconnect.sockets"),
    ("all reconnect: seconds", "reconnect.seconds"),
    ("all reconnect: CPU a socket, ms", "reconnect.cpu_ms"),
    ("moves a second, two web processes / one", "second_web.gain"),
    ("an event's Start: players", "event.players"),
    ("an event's Start: seconds to all cards", "event.seconds"),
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


def report(results: dict) -> None:
    for words, place in ROWS:
        if (figure := _find(results, place)) is not None:
            _line(words, figure)
    print()
    _line("", "ours", "peer")
    for words, place in BESIDE_THE_PEER:
        if (ours := _find(results, place.format("ours"))) is not None:
            _line(words, ours, _find(results, place.format("peer")))
