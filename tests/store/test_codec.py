"""Compiling a reader takes longer than a tap should, so the snapshot must really hold them."""

from unittest.mock import patch

from companion.games.core.opening import GameOpened, open_game
from companion.scenarios.built_in import scenarios
from companion.store.format.codec import decode, encode, prepare
from companion.store.settings import Settings


def test_no_class_that_was_prepared_is_compiled_again():
    values = [Settings(), open_game("War", "war", scenarios()["First Balkan War"])]
    prepare(Settings, GameOpened)
    with patch("builtins.compile", wraps=compile) as compiling:
        read = [decode(encode(value), type(value)) for value in values]
    assert read == values
    assert [call.args[1] for call in compiling.call_args_list if "companion" in call.args[1]] == []
