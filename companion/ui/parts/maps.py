"""A war's map, with its picture once that has been read."""

from functools import partial

from companion.store.pictures import read_picture
from companion.ui.app.app import App


def picture_for(app: App) -> bytes | None:
    picture = app.game.the_war.picture
    return (
        app.loads.lasting(picture, partial(read_picture, app.home.library.shelf, picture))
        if picture
        else None
    )
