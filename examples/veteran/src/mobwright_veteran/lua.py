"""What a boss's powers can ask."""

from mobwright import LuaCall, LuaMethod, Player, hookimpl

from mobwright_veteran.service import Service


class Lua:
    def __init__(self, service: Service) -> None:
        self._service = service

    @hookimpl
    def lua_methods(self) -> list[LuaMethod]:
        return [LuaMethod("Player", self.get_victories)]

    def get_victories(self, call: LuaCall, player: Player) -> int:
        """How many dungeons they have won."""
        return self._service.victories(player)
