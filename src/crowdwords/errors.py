"""The two ways to say no: to a client, and to the operator."""


class Refusal(Exception):
    """A request that is turned down, with a code for programs and a message for people."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.message = message


class TooMuch(Refusal):
    """A limit has been reached. The request may work after `seconds`."""

    def __init__(self, message: str, seconds: float, code: str = "too_fast") -> None:
        super().__init__(429, code, message)
        self.seconds = seconds


class Unavailable(Refusal):
    """The request was fine, and may work later."""

    def __init__(self, message: str, code: str = "unavailable") -> None:
        super().__init__(503, code, message)


class SetupError(Exception):
    """Something the operator must fix. A command shows it as one line, with no traceback."""
