"""The briefings on paper."""

import re
from dataclasses import replace

import pytest

from companion.reports.pack import briefings_to_print
from companion.scenarios.built_in import scenarios
from scripts.browsers import find_chromium
from tests.games.playing import Play


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_actor_the_map_and_the_method_have_a_side_to_themselves(playwright, paper):
    crisis = scenarios()["The Dry Year"]
    first, *rest = crisis.nations
    wordy = replace(crisis, nations=(replace(first, briefing="A line.\n" * 45), *rest))
    with playwright.chromium.launch(executable_path=find_chromium()) as browser:
        page, sides = browser.new_page(), []
        for war in (crisis, wordy):
            page.set_content(briefings_to_print(Play("war", war).game))
            sides.append(len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))))
    assert sides == [6 + 2, 7 + 2]
