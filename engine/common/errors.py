"""Errors whose message is fit to show: one line with the cause and, if there is one, the remedy."""

from pathlib import Path

from engine.common.directories import automatic_backups


class TagloomError(Exception):
    """Something could not be done."""


class UsageError(TagloomError):
    """The call itself is wrong."""


class QueryError(UsageError):
    def __init__(self, message: str, position: int) -> None:
        super().__init__(message)
        self.position = position  # in the query, from 0


class UnreadableError(TagloomError):
    """A photo or a sidecar cannot be read, or cannot be edited safely."""


class InaccessibleError(UnreadableError):
    """A file cannot be read for now, through no fault of its contents."""


class ModelUnavailableError(TagloomError):
    """The neural model is needed and is not on this machine."""


class DamagedLibraryError(TagloomError):
    def __init__(self, path: Path, reason: str, holds_work: bool, state: str = "damaged") -> None:
        backups = automatic_backups(path.parent) if holds_work else []
        self.holds_work = holds_work
        self.backup = backups[-1] if backups else None
        if not holds_work:
            remedy = "It is only a cache: delete it, and Tagloom makes it again."
        elif self.backup:
            remedy = (
                f"Run `tagloom restore` to go back to the backup {self.backup}, "
                "or `tagloom restore --afresh` to start an empty library."
            )
        else:
            remedy = (
                "Run `tagloom restore FILE` with a backup, or move it away "
                "to start again from the keywords in your sidecars."
            )
        super().__init__(f"{path} is {state}: {reason}. {remedy}")


def cause(error: BaseException) -> str:
    """An exception's own words on one line, without errno or a repeated file name."""
    text = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
    return " ".join(text.split()) or type(error).__name__
