"""The number that all stored data carries."""

from companion.store.errors import DamagedError, NewerError

FORMAT = 1


def check_format(version: object) -> None:
    if type(version) is not int or version < 1:
        raise DamagedError("The data has no format version.")
    if version > FORMAT:
        raise NewerError(
            f"It was saved by a newer version of the app (format {version}). Update to open it."
        )
