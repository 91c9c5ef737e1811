"""Where Flet's own tools start: `flet run`, `flet build apk` and `flet build ipa`."""

import flet as ft

from companion.launch.native import main

if __name__ == "__main__":
    ft.run(main)
