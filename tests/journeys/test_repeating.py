"""An again key outlasts a restart, but not the move."""

import re

import pytest


@pytest.mark.in_browser
def test_a_volley_is_repeated_until_the_move_ends(phone):
    phone.tap("Menu", "Example war", "Dice", "Fight", "Raise modifier", "20 stands")
    number = int(phone.sees(re.compile(r"20 dice, needing 5\+.*No\.\xa0(\d+)"))[1])
    phone.restart("/dice/fight").tap("20 stands again, 20 dice on 5+")
    phone.sees(re.compile(rf"20 dice, needing 5\+.*No\.\xa0{number + 1}"))
    phone.tap("Campaign", "End move", "Dice", "Fight")
    phone.lacks("Grade the saves")
    phone.lacks("stands again")
