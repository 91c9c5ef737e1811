"""A random player on the real screens, with no browser: taps, typing, undos and reloads."""

import os
import re
import secrets
from collections import Counter
from random import Random

import flet as ft
import pytest

from companion.games.battle.combat import Attacked
from companion.games.loose.rolls import FireVolley, VolleyFired
from companion.games.state.battle import MoraleToTest
from companion.games.war.moves import EndMove
from companion.rules.changes import flattened
from companion.rules.prompts import PROMPTS
from companion.scenarios.examples import example_war
from companion.store.format.entries import replay
from companion.store.library import Library
from companion.ui.screens.war.selection import tapped
from companion.words.effects import needs_words
from companion.words.grammar import counted
from tests.examples import example_battle
from tests.games.playing import NOW
from tests.store.running import run
from tests.ui.screenless import Player, drawn, name_of, running

LEADS = ("Preview: ", "If it succeeds: ")
TYPED = ["", "0", "3", "12,5", "80k", "-1", "250", "<b>Üsküb</b> 🐎", "Red", "x" * 500]
ORDERS = ("march", "rest", "levy", "split")
EAGER = (
    "Allow anyway",
    "Viable, succeeds",
    "Apply",
    "Undo",
    "Raise modifier",
    "Blue argues, 1 left",
    "End move",
    "20 stands",
)
AGAIN = re.compile(r"Same attack again|\d+ stands? again")
STALE = re.compile(r"(Helps|Hurts|Telling|Faulty): .*, selected|^Action, (?!empty)", re.MULTILINE)
STEPS = int(os.environ.get("RANDOM_STEPS", 400))
FRAME = 9  # about how many of a screen's buttons are the header and the tabs


@pytest.mark.parametrize("number", range(len(PROMPTS)), ids=[prompt.name for prompt in PROMPTS])
def test_each_suggested_event_can_be_applied_as_it_is_prefilled(number):
    async def apply():
        session, app = await running(example_battle, f"/battle/effect/house/{number}")
        before = app.game
        buttons = [c for c in await drawn(session) if isinstance(c, ft.OutlinedButton)]
        button = next(b for b in buttons if getattr(b.content, "value", "") == "Apply")
        await session.dispatch_event(button._i, "click", None)
        return before, app.game

    before, after = run(apply())
    prompt = PROMPTS[number]
    if prompt.kind == "morale":
        assert isinstance(after.battle.pending, MoraleToTest)
    elif prompt.kind == "stands":
        assert [unit.fled for unit in after.battle.units if unit.fled] == [19]
    else:
        (effect,) = after.effects[len(before.effects) :]
        assert (
            flattened(effect.change).kind,
            flattened(effect.change).subject,
            effect.duration,
        ) == (
            prompt.kind,
            prompt.subject,
            prompt.duration,
        )
        assert effect.target.name.startswith("Blue") == prompt.aimed_at.startswith("enemy")
        assert (effect.target.name == "everyone") == (prompt.name == "Place an obstacle")
        assert bool(effect.target.unit) == prompt.aimed_at.endswith("unit")


class RandomPlayer(Player):
    """After every step it holds the app to its invariants."""

    def __init__(self, session, app, seed):
        super().__init__(session, app)
        self.rng, self.routes, self.checked = Random(seed), set(), Counter()
        self.preview, self.subjects = "", {}

    async def play(self, steps):
        for _ in range(steps):
            words, route = await self.words(), self.app.nav.route
            assert "went wrong" not in words
            assert len(self.app.view.primary) <= 1, route
            self.routes.add(route)
            if route != "/real-dice":
                texts = (c.value for c in await drawn(self.session) if isinstance(c, ft.Text))
                self.preview = next((t for t in texts if t and t.startswith(LEADS)), "")
            await self.check_a_new_subject()
            journal, shown = self.app.table.journal, self.app.game.shown
            before = journal.id, journal.length
            await self.step()
            journal = self.app.table.journal
            await self.check_the_journal(before)
            if (journal.id, journal.length - 1) == before and "MoveEnded" in str(
                journal.last.events
            ):
                await self.check_a_restart_between_moves()
                continue
            if (journal.id, journal.length - 1) == before and journal.last.kind == "do":
                self.check_the_preview(journal.last.text)
                if self.app.game.shown > shown and not self.app.game.battle:
                    await self.check_fresh("after a roll", route)

    async def fire_and_move_on(self):
        """Whatever chance passed by, every run ends with these, in the game as it was left."""
        await self.run(lambda: self.app.set(real_dice=False))
        await self.go("/dice/fight")
        await self.send(FireVolley(2, modifier=1), 6, 6)
        buttons = (c for c in await drawn(self.session) if isinstance(c, ft.OutlinedButton))
        await self.check_an_again_key(next(b for b in buttons if AGAIN.match(name_of(b))))
        await self.run(lambda: self.app.home.adopt(example_war("Another")))
        await self.run(lambda: tapped(self.app, "Bulgaria-3", None))
        await self.send(EndMove(NOW))
        await self.check_a_restart_between_moves()

    async def step(self):
        shown, chance, rng = await drawn(self.session), self.rng.random(), self.rng
        fields = [c for c in shown if isinstance(c, ft.TextField)]
        buttons = [c for c in shown if isinstance(c, ft.OutlinedButton) and c.on_click]
        named = {name_of(button): button for button in buttons}
        if chance < 0.015:
            await self.check_a_reload()
        elif fields and chance < 0.17:
            field, typed = rng.choice(fields), rng.choice(TYPED)
            self.session.apply_patch(field._i, {"value": typed})
            await self.session.dispatch_event(field._i, "change", typed)
        elif chance > 0.99 and (war := self.app.game.war) and war.armies:
            await self.go("/campaign")
            await self.run(lambda: tapped(self.app, rng.choice(war.armies).id, None))
        elif chance > 0.95 or not buttons:
            await self.go(rng.choice(self.places()))
        else:
            own = buttons[4:-5] if len(buttons) > FRAME and rng.random() < 0.9 else buttons
            eager = [named[name] for name in EAGER if name in named]
            eager += [button for name, button in named.items() if AGAIN.match(name)]
            button = rng.choice(rng.choice([own, own, own[-4:], eager or own]))
            if AGAIN.match(name_of(button)):
                return await self.check_an_again_key(button)
            await self.session.dispatch_event(button._i, "click", None)
        return None

    def places(self):
        if war := self.app.game.war:
            orders = [f"/campaign/{order}/{a.id}" for a in war.armies for order in ORDERS]
            return [*self.rng.sample(orders, min(4, len(orders))), "/campaign", "/dice/fight"]
        return [
            "/battle",
            *(f"/battle/effect/house/{n}" for n in (6, 11)),
            "/dice/save",
            "/dice/fight",
        ]

    async def check_the_journal(self, before):
        """A tap writes one entry at most, and the game on screen is the one that is stored."""
        table = self.app.table
        if table.id == before[0] and table.journal.length != before[1]:
            rolled_off = "Roll-off" in table.journal.last.text  # which may follow a battle's start
            assert table.journal.length <= before[1] + 1 + rolled_off
            if self.rng.random() < 0.2:
                self.checked["replays"] += 1
                assert (
                    await Library(self.app.home.library.shelf).open(table.id)
                ).game == table.game

    def check_the_preview(self, carried_out):
        """What is carried out is what the preview last showed."""
        if self.preview and "Proposal fails" not in carried_out:
            self.checked["previews"] += 1
            for line in self.preview.partition(": ")[2].splitlines():
                if "It stands as a fact" in carried_out:  # and so its words are told only once
                    line = line.removeprefix("Now true: ")
                assert re.sub(r" or \S+\xa0cm", "", line) in carried_out

    async def check_a_new_subject(self):
        """A roll starts from fresh choices, the first time that its screen shows it."""
        game, route = self.app.game, self.app.nav.route
        if route == "/battle" and game.battle and game.battle.pending:
            subject = await self.just_opened()
        elif route in ("/dice/save", "/dice/fight") and game.volley.hits:
            subject = await self.last_volley()
        elif game.war and route.split("/")[1:3] in (["campaign", order] for order in ORDERS):
            subject = game.war.move
        else:
            return
        seen = self.subjects.setdefault((self.app.table.id, route), set())
        if subject is not None and subject not in seen:
            seen.add(subject)
            await self.check_fresh("new subjects", route)

    async def just_opened(self):
        """The last entry, if it began what is pending. No id of the app's is trusted for this."""
        journal = self.app.table.journal
        entries = [await journal.pages.entry(n) for n in range(1, journal.length + 1)]
        depth, stacks, opened = len(self.app.game.battle.stack), [], None
        for entry, game in zip(entries, replay(entries), strict=True):
            stacks.append(len(game.battle.stack) if game.battle else 0)
            if entry.kind == "do" and stacks[-1] == depth and stacks[entry.ref - 1] < depth:
                opened = entry.id
        return opened if journal.last.id == opened else None

    async def last_volley(self):
        async for entry, stands in self.app.table.journal.commands():
            if stands and any(event["type"] == "VolleyFired" for event in entry.events):
                return entry.id
        return None

    async def check_fresh(self, kind, route):
        if self.app.nav.route == route:
            self.checked[kind] += 1
            counters = await self.counters()
            assert (counters.get("Modifier", 0), counters.get("Units", 1)) == (0, 1)
            assert not STALE.search(await self.words())

    async def check_an_again_key(self, button):
        """It rolls what its face says, which is the last such roll unless the rules have changed."""
        in_battle, face, game = self.app.nav.route == "/battle", name_of(button), self.app.game
        kind = Attacked if in_battle else VolleyFired
        last = await self.last_roll(kind, game.battle.active if in_battle else None)
        await self.session.dispatch_event(button._i, "click", None)
        if self.app.game.shown == game.shown:  # it was objected to, or waits for real dice
            return
        roll = await self.last_roll(kind)
        self.checked["again keys"] += 1
        assert (
            f"{counted(roll.throw.dice, 'die', 'dice')} on {needs_words(roll.throw.needs)}" in face
        )
        assert (roll.by.player, roll.by.unit) == (last.by.player, last.by.unit)
        assert roll.modifier == last.modifier
        if in_battle:
            assert roll.defender.unit == last.defender.unit
            assert roll.by.name in face and roll.defender.name in face
        else:
            assert (roll.stands, roll.weapon) == (last.stands, last.weapon)

    async def last_roll(self, kind, player=None):
        async for entry, stands in self.app.table.journal.commands():
            for event in entry.decoded() if stands else ():
                if type(event) is kind and player in (None, event.by.player):
                    return event
        return None

    async def check_a_restart_between_moves(self):
        await self.reload()
        self.checked["restarts between moves"] += 1
        await self.go("/campaign")
        assert "Put the counter down" not in await self.words()

    async def check_a_reload(self):
        async def state():
            fields = (c for c in await drawn(self.session) if isinstance(c, ft.TextField))
            held = "Put the counter down" in await self.words()
            return self.app.game, [field.value for field in fields], await self.counters(), held

        if self.app.nav.route not in ("/real-dice", "/import"):
            before, unfolded = await state(), self.app.home.unfolded
            await self.reload()
            self.checked["reloads"] += 1
            assert not self.app.home.unfolded
            if unfolded:  # as the umpire would ask again
                await self.run(lambda: self.app.folding.show(1))
            assert await state() == before, self.app.nav.route


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 6))]
)
def test_a_random_player_gets_what_the_screen_showed(seed, capsys, monkeypatch):
    luck = Random(seed)
    monkeypatch.setattr(secrets, "randbelow", luck.randrange)
    monkeypatch.setattr(secrets, "token_hex", lambda size: luck.randbytes(size).hex())

    async def played():
        opening = ((example_battle, "/battle"), (example_war, "/campaign"))[seed % 2]
        player = RandomPlayer(*await running(*opening), seed)
        await player.play(STEPS)
        await player.fire_and_move_on()
        return player

    player = run(played())
    assert len(player.routes) > 5
    assert {"replays", "previews", "new subjects", "reloads", "again keys"} <= set(player.checked)
    assert capsys.readouterr().err == ""
