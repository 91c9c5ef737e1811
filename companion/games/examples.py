"""A battle and a war in progress, for newcomers. They are played by the rules, with fixed dice."""

from itertools import count, cycle

from companion.games.battle.arguments import Argue, GradeArgument
from companion.games.battle.combat import MakeAttack, MoveUnit, SaveHits
from companion.games.battle.lifecycle import EndBattle, StartBattle
from companion.games.battle.state import Attack
from companion.games.battle.turns import NextPlayer
from companion.games.case import Case
from companion.games.effects import Amend
from companion.games.flow import Command, Outcome, Table, play, unfold
from companion.games.opening import GameOpened, open_game
from companion.games.state import Game
from companion.games.war.clashes import GiveBattle, SendToTable, SettleClash, table_losses
from companion.games.war.holdings import SetHolder
from companion.games.war.marching import March, Retreat
from companion.games.war.moves import EndMove
from companion.games.war.proposals import Propose
from companion.games.war.scenario import scenarios
from companion.games.war.strength import Rest
from companion.rules.amendments import Change, Target
from companion.rules.dice import ScriptedDice
from companion.rules.verdicts import Finding, Verdict

FACES = (4, 6, 2, 5, 1, 3, 6, 2, 4, 1, 5, 3, 3, 6, 1, 5, 2, 4)


class _Script:
    def __init__(self, opening: GameOpened) -> None:
        self.outcomes = [unfold(Game(), [opening])]
        self._ids = (f"example-{n}" for n in count())

    @property
    def game(self) -> Game:
        return self.outcomes[-1].game

    def __call__(self, *commands: Command) -> None:
        for command in commands:
            table = Table(ScriptedDice(cycle(FACES)), new_id=lambda: next(self._ids))
            self.outcomes.append(play(self.game, command, table))

    def units(self) -> list[Target]:
        return [self.game.the_battle.target_of(unit) for unit in self.game.the_battle.units]

    def win(self, player: str, judge: str, case: Case) -> str:
        self(Argue(player), GradeArgument("Strong", judge, case))
        return self.game.the_battle.unclaimed[-1]


def example_battle(name: str = "Example battle") -> list[Outcome]:
    script = _Script(open_game(name, "battles"))
    script(StartBattle())
    red, _, _, blue, blue_horse, _ = script.units()
    script(MoveUnit(red.unit), MakeAttack(Attack(red, blue, 20)))
    dug_in = Case(
        "Our infantry digs in",
        "It is entrenched",
        ("They have spades", "The ground is soft", "They had all night"),
    )
    script(
        Amend(
            Change("tag", "Entrenched"), blue, "this battle", script.win(blue.player, "Red", dug_in)
        )
    )
    script(SaveHits(4, "Strong", "Red"))
    sights = Case(
        "New sights are issued",
        "Rifles shoot further",
        ("The railway is open", "The men are trained", "The day is clear"),
    )
    script(Amend(Change("range", "Rifles", 18), argument=script.win(red.player, "Blue", sights)))
    script(NextPlayer(), MoveUnit(blue_horse.unit), NextPlayer(), MakeAttack(Attack(red, blue, 12)))
    return script.outcomes


def example_war(name: str = "Example war") -> list[Outcome]:
    script = _Script(open_game(name, "war", scenarios()["First Balkan War"]))

    def propose(
        force: str, summary: str, order: Command, verdict: Verdict = Verdict.VIABLE
    ) -> None:
        script(Propose(script.game.the_war.force(force).nation, summary, order, Finding(verdict)))

    def march(force: str, to: str, verdict: Verdict = Verdict.VIABLE) -> None:
        propose(
            force,
            f"Normal March to {script.game.the_war.place(to).name}",
            March(force, to),
            verdict,
        )

    march("Montenegro-1", "scutari")
    march("Serbia-1", "uskub", Verdict.ONE_FAULTY)
    march("Serbia-2", "sanjak")
    march("Greece-1", "salonika", Verdict.TWO_FAULTY)
    script(EndMove(), SetHolder("scutari", "Montenegro"), SetHolder("sanjak", "Serbia"))

    propose("Serbia-1", "Open Battle", GiveBattle("Open Battle", ("Serbia-1", "Turkey-2")))
    script(SendToTable(script.game.the_war.clashes[0].id))
    serbs, turks = script.units()
    script(MakeAttack(Attack(serbs, turks, 20)), SaveHits(4, "Very Weak"), NextPlayer())
    script(MakeAttack(Attack(turks, serbs, 17)), SaveHits(3, "Strong"), EndBattle("League"))
    clash = script.game.the_war.clashes[0]
    script(SettleClash(clash.id, table_losses(script.game, clash)), Retreat("Turkey-2", "monastir"))
    march("Greece-1", "salonika")
    script(EndMove(), SetHolder("uskub", "Serbia"), SetHolder("salonika", "Greece"))

    propose("Serbia-1", "Rest/Prepare", Rest("Serbia-1"))
    march("Bulgaria-1", "adrianople")
    return script.outcomes
