"""The names of the games on one device, no two of which are alike."""

from companion.games.flow import Table, play, unfold
from companion.games.names import numbered
from companion.games.opening import QUICK_PLAY, GameRenamed, RenameGame
from companion.store.library import Library
from companion.store.settings import QUICK


async def names_taken(library: Library, but: str = "") -> list[str]:
    games = (await library.listing()).games
    return [card.name for card in games if card.id != but] + ([] if but == QUICK else [QUICK_PLAY])


async def rename_game(library: Library, game_id: str, name: str) -> str:
    """Any game, not only the current one. Returns the line for its log."""
    if game_id == library.journal.id:
        return (await library.send(RenameGame(name), Table())).text
    journal = await library.open(game_id)
    outcome = play(journal.game, RenameGame(name), Table())
    if outcome.events:
        await journal.append(outcome)
    return outcome.text


async def tell_apart(library: Library, game_id: str) -> str:
    """Number a game that has arrived or come back, if another has its name. Returns its name."""
    journal = await library.open(game_id)
    name = numbered(journal.game.name, await names_taken(library, but=game_id))
    if name != journal.game.name and game_id != QUICK:
        await journal.append(unfold(journal.game, [GameRenamed(name, to_differ=True)]))
    return journal.game.name
