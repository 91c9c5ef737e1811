"""A nation's aims are its own and the umpire's."""

from dataclasses import replace

from companion.games.state.forces import Nation
from companion.games.state.war import Deed
from companion.games.war.setup import NationSet


def without_aims(nations: tuple[Nation, ...], but: str = "") -> tuple[Nation, ...]:
    return tuple(n if n.id == but or not n.aims else replace(n, aims="") for n in nations)


def deeds_without_aims(deeds: tuple[Deed, ...], but: str = "") -> tuple[Deed, ...]:
    """Only a nation's edit tells of aims, so only that is rewritten."""
    return tuple(
        Deed(
            replace(deed.event, nation=without_aims((deed.event.nation,), but)[0]),
            replace(deed.before, nations=without_aims(deed.before.nations, but)),
        )
        if isinstance(deed.event, NationSet)
        else deed
        for deed in deeds
    )
