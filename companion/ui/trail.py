"""The screens that the player came through, kept in step with the device's own history."""

from companion.ui.device import Device

HOME = "/dice"
LONGEST = 50
ERRANDS = ("/dice", "/range", "/judge")  # where a player goes in the middle of something else


class Trail:
    def __init__(self, device: Device, route: str) -> None:
        self._device = device
        self._routes = [route]

    @property
    def route(self) -> str:
        return self._routes[-1]

    @property
    def parts(self) -> list[str]:
        return (self.route.strip("/") or HOME.strip("/")).split("/")

    @property
    def can_go_back(self) -> bool:
        return len(self._routes) > 1

    def page_left_in(self, tab: str) -> str:
        """The page of this tab that was left only for errands, if there is one."""
        left = next(
            (route for route in reversed(self._routes) if not route.startswith(ERRANDS)), ""
        )
        return left if left != self.route and left.startswith(f"/{tab}/") else ""

    def before(self, pages: str) -> str:
        """Where the player was before the pages whose routes start so."""
        earlier = (route for route in reversed(self._routes) if not route.startswith(pages))
        return next(earlier, f"/{self.parts[0]}")

    def go(self, route: str) -> None:
        if route != self.route:
            self._routes = [*self._routes[1 - LONGEST :], route]
            self._device("navigate", route, "push")

    def leave_for(self, route: str) -> None:
        """Go on so that Back does not come here again, as when a form has been sent."""
        if route != self.route:
            self._routes.pop()
            self.arrive(route)
            self._device("navigate", route, "leave")

    def back(self) -> None:
        parent = f"/{self.parts[0]}" if self.parts[1:] else HOME
        self.leave_for(self._routes[-2] if self.can_go_back else parent)

    def arrive(self, route: str) -> None:
        if route in self._routes:
            del self._routes[len(self._routes) - self._routes[::-1].index(route) :]
        else:
            self._routes.append(route)
