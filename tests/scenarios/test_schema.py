import re

import pytest

from companion.rules.errors import NonsenseError
from companion.scenarios.reading import read_scenarios

SMALL = """
[wars.roses]
name = "Roses"
nations = [{ name = "York", side = "White", armies = [{ men = 25000, at = "york" }] }]

[provinces]
york = { name = "York", held = ["York"], borders = ["leeds"] }
leeds = { name = "Leeds", borders = ["york"] }
"""


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ('name = "York", side', "side", "wars.roses.nations[0].name is missing."),
        ("25000", '"many"', "wars.roses.nations[0].armies[0].men must be a whole number."),
        ("25000", "0", "wars.roses.nations[0].armies[0].men must be a whole number from 1"),
        ('at = "york"', 'at = "hull"', "wars.roses.nations[0].armies[0].at names “hull”"),
        ('borders = ["york"]', 'border = ["york"]', "provinces.leeds has no key called border."),
        ('borders = ["york"]', 'borders = "york"', "provinces.leeds.borders must be a list"),
        ('["York"]', '["York", ""]', "provinces.york.held must name one holder for each war."),
        ('name = "Roses"', 'name = "Roses"\nstarts = "May"', "wars.roses.starts must be a date"),
        ("[provinces]", "[provinces", "It is not TOML"),
    ],
)
def test_a_fault_names_its_key(right, wrong, fault):
    assert read_scenarios(SMALL).wars[0].armies[0].men == 25_000
    with pytest.raises(NonsenseError, match=re.escape(fault)):
        read_scenarios(SMALL.replace(right, wrong))
