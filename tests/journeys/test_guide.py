"""The guide's steps work as printed. scripts/screenshots.py also walks those at a live table."""

import pytest

from tests.guide import OPENS_A_TABLE, PAGES, follow

ON_ONE_PHONE = [page for page in PAGES if OPENS_A_TABLE not in page.read_text("utf-8")]


@pytest.mark.parametrize("page", ON_ONE_PHONE, ids=lambda page: page.stem)
def test_a_reader_can_follow_the_page(phone, page):
    follow(page, phone)
    assert phone.app.game.name != "Quick play"
