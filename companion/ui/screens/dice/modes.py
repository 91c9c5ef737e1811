"""The three rollers of the Dice tab."""

DICE_MODES = {"Move": "/dice", "Fight": "/dice/fight", "Save": "/dice/save"}
