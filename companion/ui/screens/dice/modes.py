"""The three rollers of the Dice tab."""

from companion.ui.app import routes

DICE_MODES = {"Move": routes.DICE(), "Fight": routes.FIGHT(), "Save": routes.SAVE()}
