class Refused(Exception):
    """Something that may not be done: a stable code for programs, a sentence for people."""

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = reason

    def __str__(self) -> str:
        return self.reason


class Malformed(Refused):
    """Not even a move, as against a move that the rules forbid."""

    def __init__(self, reason: str) -> None:
        super().__init__("malformed", reason)
