"""What can go wrong with stored data. Every message is fit to show a player."""


class StoreError(Exception):
    pass


class RefusedError(StoreError):
    """The device would not read or write: it is full, or storage is forbidden."""

    @property
    def by_the_disk(self) -> str:
        """The operating system's reason, if the refusal was its."""
        cause = self.__cause__
        return (cause.strerror or str(cause)) if isinstance(cause, OSError) else ""


class StaleError(StoreError):
    """Someone else, such as a second tab, wrote first. Nothing was written."""

    def __init__(self) -> None:
        super().__init__("This game was changed in another tab. It is up to date now: try again.")


class DamagedError(StoreError):
    """The data is cut short, junk, or impossible."""


class NewerError(StoreError):
    """The data was written by a later release, and is left alone."""
