"""A nation's aims and its briefing are its own and the umpire's."""

from dataclasses import replace

from companion.games.state.forces import Nation
from companion.games.state.war import Deed
from companion.games.war.setup import NationSet


def has_secrets(nation: Nation) -> bool:
    return bool(nation.aims or nation.briefing)


def without_aims(nations: tuple[Nation, ...], but: str = "") -> tuple[Nation, ...]:
    return tuple(
        replace(n, aims="", briefing="") if n.id != but and has_secrets(n) else n for n in nations
    )


def deeds_without_aims(deeds: tuple[Deed, ...], but: str = "") -> tuple[Deed, ...]:
    """Only a nation's edit tells of aims, so only that is rewritten."""
    return tuple(
        replace(
            deed,
            event=replace(deed.event, nation=without_aims((deed.event.nation,), but)[0]),
            before=replace(deed.before, nations=without_aims(deed.before.nations, but)),
        )
        if isinstance(deed.event, NationSet)
        else deed
        for deed in deeds
    )
