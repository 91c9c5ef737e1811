"""The page, through the bridge that `assets/web/python-worker.js` supplies."""

import json
from typing import Any

from companion.platform.device import Order


class BrowserDevice:
    def __init__(self, bridge: Any) -> None:
        self._bridge = bridge

    def __call__(self, order: Order, *details: object) -> None:
        self._bridge.ask(json.dumps([order, *details]))

    async def carry_out(self, order: Order, *details: object) -> bool:
        return bool(await self._bridge.askAndWait(json.dumps([order, *details])))
