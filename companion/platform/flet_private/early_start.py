"""Lets Python draw the first screen while Flutter is still starting."""

from typing import Any

import flet as ft
import msgpack
from flet.messaging.protocol import MessageAction


def greeting(window: dict[str, Any]) -> bytes:
    """The message with which Flutter would open a session."""
    body = {"session_id": "", "page_name": "", "page": window}
    return b"\0" + bytes(msgpack.packb([MessageAction.REGISTER_CLIENT.value, body]))


def tell_of_window(page: ft.Page, window: dict[str, Any]) -> None:
    page.session.apply_page_patch(window)
