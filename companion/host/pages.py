"""The two pages of a live table: its lobby, and the thin client."""

import re

from companion.host.opening import A_BATTLE
from companion.reports.markup import element
from companion.scenarios.built_in import scenarios

STYLE = """
:root { color-scheme: light dark; }
body { max-width: 26rem; margin: 0 auto; padding: 1rem; font: 1.05rem/1.4 Georgia, serif;
  background: light-dark(#f3ecdc, #171512); color: light-dark(#26211a, #ece3cf); }
input, select, button { display: block; box-sizing: border-box; width: 100%; min-height: 48px;
  margin: .4rem 0; padding: .6rem; font: inherit; border: 1px solid #84795f; border-radius: 12px; }
button { background: #a63017; color: #f3ecdc; font-weight: bold; border: 0; }
[role=alert] { color: light-dark(#a63017, #f08f68); font-weight: bold; }
"""


def lobby(files: str, fault: str = "") -> str:
    games = (element("option", name) for name in (A_BATTLE, *scenarios()))
    return f"""<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<base href="{files}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; style-src 'unsafe-inline'">
<title>Live table</title>
<link rel="icon" href="icons/icon-192.png">
<style>{STYLE}</style>
<h1>Live table</h1>
{element("p", fault, role="alert")}
<form action="../../table">
<label>Its code <input name="code" autocapitalize="characters" autocomplete="off" required></label>
<button>Join</button>
</form>
<h2>Open one</h2>
<label>A new game {element("select", *games)}</label>
<button id="new">Open it</button>
<label>Or the first game in a backup or a scenario file <input type="file"></label>
<script type="module" src="lobby.js"></script>
</html>"""


def guest_page(app_page: str) -> str:
    """The app's own page, with no Python to start and nothing to install."""
    page = re.sub(r'<base href="[^"]*">', '<base href="files/">', app_page)
    return re.sub(r'<link rel="manifest"[^>]*>', "", page).replace('"boot.js"', '"guest.js"')
