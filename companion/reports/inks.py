"""How nations and sides are told apart, on screen and in the diary: by colour, and by dash."""

LIGHT_INKS = (
    "#8a3b8f",
    "#a63017",
    "#1f5fa8",
    "#2f6f35",
    "#0b6c7c",
    "#805a00",
    "#5b4bb0",
    "#6b4a2f",
)
DARK_INKS = ("#dba0e0", "#f5947a", "#8fbcf5", "#94d199", "#74cfdd", "#e6c15c", "#b8adf5", "#d1ad8c")
SIDE_INKS = {"Purple": 0, "Red": 1, "Blue": 2, "Green": 3, "Teal": 4, "Yellow": 5, "Brown": 7}
DASHES: tuple[list[float] | None, ...] = (None, [8, 4], [2, 4], [10, 4, 2, 4], [5, 7], [14, 3])


def ink(number: int, *, dark: bool) -> str:
    inks = DARK_INKS if dark else LIGHT_INKS
    return inks[number % len(inks)]
