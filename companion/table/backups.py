"""Which games go into a backup, and when one is overdue."""

import time

from companion.store.armies import read_armies_kept
from companion.store.aside import aside
from companion.store.errors import DamagedError, NewerError, RefusedError, StoreError
from companion.store.exchange.backup import SavedGame, write_backup
from companion.store.journal.card import DAY
from companion.store.pictures import pictures_in, read_picture
from companion.table.home import Home
from companion.table.person import Person

DAYS_BETWEEN_BACKUPS = 14


async def gather(home: Home, *, everything: bool) -> list[SavedGame]:
    """The current game comes first, and is the one that opens after an import."""
    ids = [home.table.id]
    if everything and not home.not_saving:
        listing = await home.library.listing()
        ids += [card.id for card in listing.games if card.id not in ids]
        home.library.warnings += [
            f"One game is left out. {fault}" for _, fault in listing.unreadable
        ]
    games = []
    for game_id in ids:
        try:
            games.append(await (await home.table_for(game_id)).read_whole())
        except (DamagedError, NewerError, RefusedError) as fault:
            if not everything:
                raise
            home.library.warnings.append(f"One game is left out. {fault}")
    return games


async def days_without_backup(home: Person) -> int:
    """For the current game, once that is long and it has been played since. Otherwise nought."""
    journal = home.table.journal
    if journal.game.kind == "quick" or not journal.last:
        return 0
    backed_up = home.settings.backed_up.get(journal.id)
    if backed_up is not None and journal.last.at <= backed_up:
        return 0
    days = (int(time.time()) - (backed_up or (await journal.pages.entry(1)).at)) // DAY
    return days if days >= DAYS_BETWEEN_BACKUPS else 0


async def backup_text(home: Person, games: list[SavedGame], *, with_armies: bool) -> str:
    shelf, armies = home.library.shelf, []
    wanted = {picture for saved in games for picture in pictures_in(saved.entries)}
    pictures = [data for picture in wanted if (data := await read_picture(shelf, picture))]
    try:
        armies = await read_armies_kept(shelf) if with_armies and not home.not_saving else []
    except StoreError as fault:
        home.library.warnings.append(f"My armies is left out. {fault}")
    return await aside("Writing the backup", write_backup, games, armies, pictures)
