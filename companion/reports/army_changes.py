"""Why each army's men have changed lately, and which armies are gone, for the ledger."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from companion.games.state.forces import Army
from companion.games.state.ids import look_up
from companion.games.state.war import Deed, War
from companion.games.war.muster import ArmySet, Disbanded
from companion.games.war.strength import MenLost, Recruited, Reorganised
from companion.words.grammar import listed

CORRECTED = "by correction"


@dataclass
class ArmyChanges:
    since: int  # the move whose start they are counted from
    gone: list[tuple[Army, str]] = field(default_factory=list)  # each with what became of it
    origins: dict[str, str] = field(default_factory=dict)
    men: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def of(self, army: str) -> list[str]:
        """Such as "from a split" and "5,000 lost"."""
        counts = [
            f"{abs(n):,} {'more' if n > 0 else 'fewer'} {why}"
            if why == CORRECTED
            else f"{n:,} {why}"
            for why, n in self.men.get(army, {}).items()
            if n
        ]
        return [self.origins[army], *counts] if army in self.origins else counts


def army_changes(war: War) -> ArmyChanges:
    """From the start of the last move, so that its losses are still seen during this one."""
    start, *chapters = war.story[max(0, len(war.chapters) - 2) :]
    changes = ArmyChanges(start.move + 1)
    for chapter in chapters:
        for deed in chapter.deeds:
            _note(changes, deed)
    return changes


def _note(changes: ArmyChanges, deed: Deed) -> None:
    war, men = deed.before, changes.men
    match deed.event:
        case MenLost(army_id, lost, deserted):
            army = war.army(army_id)
            men[army_id]["deserted" if deserted else "lost"] += lost
            if lost == army.men:
                fate = "Melted away" if deserted else "Destroyed"
                changes.gone.append((army, f"{fate} in {war.place(army.place).name}"))
        case Recruited(recruits, (first, *more)):
            men[first.id]["recruited"] += recruits
            men[first.id]["split off"] += sum(army.men for army in more)
            changes.origins |= {army.id: "from a split" for army in more}
        case Reorganised(old, new):
            is_split = len(old) == 1
            for army in new:
                if army.id not in old:
                    changes.origins[army.id] = (
                        f"from {'a split' if is_split else 'an amalgamation'}"
                    )
                elif (gain := army.men - war.army(army.id).men) > 0:
                    men[army.id]["taken in"] += gain
                else:
                    men[army.id]["split off" if is_split else "handed over"] -= gain
            for army in (war.army(each) for each in old if not look_up(new, each)):
                men[army.id]["handed over"] += army.men
                changes.gone.append((army, f"Amalgamated into {listed(a.name for a in new)}"))
        case ArmySet(army):
            if before := look_up(war.armies, army.id):
                men[army.id][CORRECTED] += army.men - before.men
            else:
                changes.origins[army.id] = "newly raised"
        case Disbanded(force_id) if disbanded := look_up(war.armies, force_id):
            men[force_id]["sent home"] += disbanded.men
            changes.gone.append((disbanded, f"Disbanded in {war.place(disbanded.place).name}"))
