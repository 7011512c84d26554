class Refused(Exception):
    """Something that may not be done: a stable code, and what its sentence in `games.wording` needs."""

    def __init__(self, code: str, **details: int | str) -> None:
        super().__init__(code)
        self.code = code
        self.details = details


class Malformed(Refused):
    """Not even a move, as against a move that the rules forbid."""

    def __init__(self, what: str) -> None:
        super().__init__("malformed", what=what)
