"""A battle, a war and a crisis in progress, for newcomers. They are played by the rules, with fixed dice."""

from dataclasses import replace
from itertools import count, cycle

from companion.games.battle.arguments import Argue, GradeArgument
from companion.games.battle.combat import MakeAttack, SaveHits
from companion.games.battle.lifecycle import EndBattle, StartBattle
from companion.games.battle.movement import MoveUnit
from companion.games.battle.turns import NextPlayer
from companion.games.core.flow import Command, Hearing, Outcome, play, unfold
from companion.games.core.opening import GameOpened, open_game
from companion.games.effects.amending import Amend
from companion.games.state.argued import Reason, Reasoning
from companion.games.state.battle import ArgumentToGrade, Attack, Go, HitsToSave
from companion.games.state.game import Game
from companion.games.state.orders import Consequence
from companion.games.war.clashes import GiveBattle, SendToTable, SettleClash, table_losses
from companion.games.war.follow_ups import FollowUp
from companion.games.war.holdings import SetHolder
from companion.games.war.marching import NORMAL, March, Retreat
from companion.games.war.moves import EndMove
from companion.games.war.proposals import Propose, Proposed, Ruling
from companion.games.war.strength import Rest
from companion.rules.amendments import Target
from companion.rules.changes import Range, Tag
from companion.rules.dice import ScriptedDice
from companion.rules.methods import Finding
from companion.rules.verdicts import verdict_for
from companion.scenarios.built_in import scenarios
from companion.words.war import march_title

CRISIS = "The Dry Year"
FACES = (4, 6, 2, 5, 1, 3, 6, 2, 4, 1, 5, 3, 3, 6, 1, 5, 2, 4)


class _Script:
    def __init__(self, opening: GameOpened) -> None:
        self.outcomes = [unfold(Game(), [opening])]
        self._ids = (f"example-{n}" for n in count())

    @property
    def game(self) -> Game:
        return self.outcomes[-1].game

    @property
    def go(self) -> Go:
        return self.game.the_battle.go

    def __call__(self, *commands: Command, faces: tuple[int, ...] = FACES) -> None:
        for command in commands:
            hearing = Hearing(ScriptedDice(cycle(faces)), new_id=lambda: next(self._ids))
            self.outcomes.append(play(self.game, command, hearing))

    def attack(self, attacker: Target, defender: Target, stands: int) -> None:
        self(MakeAttack(self.go, Attack(attacker, defender, stands)))

    def save(self, grade: str, judge: str = "") -> None:
        hits = self.game.the_battle.pending
        assert isinstance(hits, HitsToSave)
        self(SaveHits(hits, hits.hits, grade, judge))

    def units(self) -> list[Target]:
        return [self.game.the_battle.target_of(unit) for unit in self.game.the_battle.units]

    def win(self, player: str, judge: str, reasoning: Reasoning) -> str:
        self(Argue(self.go, player))
        argument = self.game.the_battle.pending
        assert isinstance(argument, ArgumentToGrade)
        self(GradeArgument(argument, "Strong", judge, reasoning))
        return self.game.the_battle.unclaimed[-1]


def example_battle(name: str = "Example battle") -> list[Outcome]:
    script = _Script(open_game(name, "battles"))
    script(StartBattle())
    red, _, _, blue, blue_horse, _ = script.units()
    script(MoveUnit(script.go, red.unit))
    script.attack(red, blue, 20)
    dug_in = Reasoning(
        "Our infantry digs in",
        "It is entrenched",
        ("They have spades", "The ground is soft", "They had all night"),
    )
    script(Amend(Tag("Entrenched"), blue, "this battle", script.win(blue.player, "Red", dug_in)))
    script.save("Strong", "Red")
    sights = Reasoning(
        "New sights are issued",
        "Rifles shoot further",
        ("The railway is open", "The men are trained", "The day is clear"),
    )
    script(Amend(Range("Rifles", 18), argument=script.win(red.player, "Blue", sights)))
    script(NextPlayer(script.go))
    script(MoveUnit(script.go, blue_horse.unit), NextPlayer(script.go))
    return script.outcomes


def example_war(name: str = "Example war") -> list[Outcome]:
    script = _Script(open_game(name, "war", scenarios()["First Balkan War"]))

    def propose(
        force: str, summary: str, order: Command, reasons: str, faulty: tuple[int, ...] = ()
    ) -> None:
        war, words = script.game.the_war, Reasoning(reasons=tuple(reasons.split("; ")))
        nation, finding = war.force(force).nation, Finding(verdict_for(len(faulty)))
        script(
            Propose(war.move, nation, summary, order, finding, words=words, ruling=Ruling(faulty))
        )

    def march(force: str, to: str, reasons: str, faulty: tuple[int, ...] = ()) -> None:
        summary = march_title(NORMAL, script.game.the_war.place(to).name)
        propose(force, summary, March(force, to), reasons, faulty)

    march(
        "Montenegro-1", "scutari", "We mobilised first; the border is close; no army bars the way"
    )
    march(
        "Serbia-1",
        "uskub",
        "The railway runs south; the reserves have come in; the Turks do not expect us",
        (3,),
    )
    march("Serbia-2", "sanjak", "It has no garrison; the villages will guide us; we travel light")
    march(
        "Greece-1",
        "salonika",
        "The navy guards our flank; the passes are easy; our supplies are already forward",
        (2, 3),
    )
    script(EndMove(1), SetHolder("scutari", "Montenegro"), SetHolder("sanjak", "Serbia"))

    propose(
        "Serbia-1",
        "Open Battle",
        GiveBattle("Open Battle", ("Serbia-1", "Turkey-2")),
        "Our guns are up; the enemy must cover the town; his reserves are a week away",
    )
    script(SendToTable(script.game.the_war.clashes[0].id))
    serbs, turks = script.units()
    script.attack(serbs, turks, 20)
    script.save("Very Weak")
    script(NextPlayer(script.go))
    script.attack(turks, serbs, 17)
    script.save("Strong")
    script(EndBattle(script.go, "League"))
    clash = script.game.the_war.clashes[0]
    script(SettleClash(clash.id, table_losses(script.game, clash)), Retreat("Turkey-2", "monastir"))
    march(
        "Greece-1",
        "salonika",
        "We have scouted the passes; the wagons have caught up; the Turks are busy in the north",
    )
    script(EndMove(2), SetHolder("uskub", "Serbia"), SetHolder("salonika", "Greece"))

    propose(
        "Serbia-1",
        "Rest/Prepare",
        Rest("Serbia-1"),
        "The town is ours; the enemy has gone; the trains bring bread",
    )
    march(
        "Bulgaria-1", "adrianople", "The army is fresh; the roads are dry; Thrace is a few days off"
    )
    return script.outcomes


class _Crisis(_Script):
    def argue(
        self,
        actor: str,
        words: tuple[str, str],
        reasons: list[Reason],
        faces: tuple[int, int],
        *consequences: Consequence,
    ) -> None:
        strong = [reason.against for reason in reasons if reason.strong]
        finding = Finding(method="pros and cons", given=(strong.count(False), strong.count(True)))
        proposal = Propose(
            self.game.the_war.move,
            actor,
            words[0],
            None,
            finding,
            words=Reasoning(*words),
            reasons=tuple(r if r.against else replace(r, by=actor) for r in reasons),
            consequences=consequences,
        )
        self(proposal, faces=faces)

    def follow_up(self, account: str, *consequences: Consequence) -> None:
        war = self.game.the_war
        *_, last = (deed.event for deed in war.deeds if isinstance(deed.event, Proposed))
        self(FollowUp(war.move, last.id, account, consequences))

    def track(self, name: str, by: int) -> Consequence:
        (track,) = (t for t in self.game.the_war.situation.tracks if t.name == name)
        return Consequence("track", track.id, by=by)

    def marker(self, name: str, to: str) -> Consequence:
        war = self.game.the_war
        (marker,) = (marker for marker in war.situation.markers if marker.name == name)
        (place,) = (place for place in war.places if place.name == to)
        return Consequence("marker", marker.id, place=place.id)

    def citing(self, words: str, against: str = "") -> Reason:
        (fact,) = (fact for fact in self.game.the_war.situation.facts if words in fact.text)
        return Reason(fact.text, against, bool(against), fact.id, strong=True)


def _fact(text: str) -> Consequence:
    return Consequence("fact", words=text)


def _pro(text: str, *, strong: bool = True) -> Reason:
    return Reason(text, strong=strong)


def _con(actor: str, text: str, *, strong: bool = True) -> Reason:
    return Reason(text, actor, against=True, strong=strong)


def example_crisis(name: str = "Example crisis") -> list[Outcome]:
    """Its second move is half played."""
    play = _Crisis(open_game(name, "war", scenarios()[CRISIS]))
    play.argue(
        "President",
        ("We ration water in Castell", "The reservoir lasts a month longer"),
        [
            _pro("The state controls the valves at High Dam"),
            _pro("Everyone can see how low the water is"),
            _con("Mayor", "Nobody will queue quietly while the mine drinks for free"),
        ],
        (4, 3),
        _fact("Water is rationed in Castell."),
        play.track("Reservoir", 1),
        play.track("Unrest", 1),
    )
    play.argue(
        "Mayor",
        ("We fill the square against the mine's free water", "The President gets the blame"),
        [
            play.citing("pays nothing"),
            _pro("City Radio reaches every kitchen"),
            _con("Redrock", "Our taxes pay for the city's schools", strong=False),
        ],
        (2, 4),
        play.track("President's lead", -1),
    )
    play.argue(
        "Farmers",
        ("We close Long Bridge to Redrock's lorries", "The copper cannot reach the port"),
        [
            _pro("Our tractors are there already"),
            _pro("With the canals shut we have nothing else to do"),
            _con("President", "The police will tow them away", strong=False),
        ],
        (5, 1),
        _fact("Long Bridge is closed to copper."),
        play.track("Treasury", -1),
    )
    play.argue(
        "Redrock",
        ("We buy the Dry Plain through a local firm", "It is ours before anyone asks why"),
        [
            _pro("Its herders are ruined, and we pay cash"),
            _con("Mayor", "Every sale goes through the land office in my city"),
        ],
        (1, 4),
    )
    play.follow_up(
        "A clerk noticed the buyer's address, and the herders are holding out for more",
        _fact("Everyone is asking what Redrock wants with the Dry Plain."),
    )
    play.argue(
        "Army",
        ("We send the water trucks to Castell", "The queues stay calm"),
        [
            _pro("People trust a soldier to share fairly"),
            _con("Farmers", "Twenty trucks cannot water a city"),
        ],
        (6, 2),
        play.marker("Trucks", "Castell"),
        play.track("Unrest", -1),
    )
    play.argue(
        "Tarsk",
        ("We offer water for a lease on Port Sable", "Parliament demands that the President sign"),
        [
            play.citing("Water is rationed"),
            _con("Army", "No deputy will vote to sell our only port"),
            _con("President", "We still have months of water"),
        ],
        (3, 3),
    )
    play(EndMove(1))
    play.argue(
        "President",
        ("We pay the Farmers to reopen Long Bridge", "The copper moves, and the taxes come in"),
        [
            _pro("The banks are at their doors"),
            play.citing("canals", against="Farmers"),
        ],
        (2, 3),
    )
    play.follow_up("The Farmers burned the cheque on the evening news", play.track("Unrest", 1))
    play.argue(
        "Mayor",
        ("We promise the Delta the mine's share of the water", "The Farmers back us"),
        [
            play.citing("closed to copper"),
            _pro("The President has just insulted them"),
            _con("Redrock", "He has promised the same water to his own city"),
        ],
        (5, 3),
        _fact("The Farmers back the Mayor, for as long as he keeps his word."),
        play.track("President's lead", -1),
    )
    return play.outcomes
