"""From a new player to a final form, by chat commands and fights. A bot does the fighting."""

from mobwright import (
    AbilityCast,
    CommandTyped,
    Content,
    EliteSpawned,
    Equipped,
    Host,
    Location,
    MemoryStorage,
    MenuShown,
    Outcome,
    PlayerInfo,
    PluginFault,
    ScriptFault,
    XpGained,
    unstyled,
)
from mobwright.arena.bots.gear import loadout_of
from mobwright.arena.bots.group import Group
from mobwright.arena.bots.party import Member
from mobwright.arena.server.server import Server

HOME = Location("world", 0.5, 64, 0.5)


class World:
    """One life of a server, with Ana on it."""

    def __init__(self, storage):
        self.host = Host(Content.bundled(), storage=storage, cosmetics=False)
        self.game, self.stage = self.host.game, Server(self.host, HOME, None)
        self.group, self.effects, info = Group(self.stage, []), [], PlayerInfo("ana")
        self.stage.join(info)
        self.note(self.stage.step())
        self.ana = self.game.world.entity(info.id)

    def note(self, effects):
        assert not [each for each in effects if isinstance(each, PluginFault | ScriptFault)]
        self.effects += effects

    def all(self, kind):
        return [each for each in self.effects if isinstance(each, kind)]

    def types(self, line):
        self.note(self.stage.step([CommandTyped(self.ana.id, line)]))

    def console(self, line):
        self.note(self.stage.step([CommandTyped(None, line)]))

    def clicks(self, label):
        entries = self.all(MenuShown)[-1].menu.entries
        self.types(next(it.command for it in entries if unstyled(it.label).startswith(label)))

    @property
    def role(self):
        form = self.game.classes.active(self.ana)
        return (form.id, self.game.classes.level(self.ana)) if form else None

    def takes_up_gear(self, level):
        outfit = loadout_of(
            Member("ana", level), self.game.classes.active(self.ana), self.stage.driver
        )
        self.note(self.stage.step([Equipped(self.ana.id, outfit.equipment)]))
        self.group.take_over(self.ana, outfit.spare)

    def fights_until(self, done):
        self.stage.move_to(HOME.in_world(self.ana.world), None)
        for _ in range(7_000):
            if done():
                return
            self.note(self.group.step())
        raise AssertionError("the fight did not end")

    def wins_trial(self, name):
        self.types("em class")
        self.clicks(f"{name} trial")
        self.clicks("Pay")
        self.note(self.stage.step())
        match = self.game.matches.of(self.ana)
        self.fights_until(lambda: not self.game.matches.of(self.ana))
        assert match.outcome is Outcome.VICTORY


def test_a_new_player_reaches_a_final_form_across_a_restart():
    storage = MemoryStorage()
    server = World(storage)
    server.console("em money add ana 9501")
    server.takes_up_gear(1)
    server.wins_trial("Adventurer")
    assert server.role == ("adventurer", 1)
    assert "Rowan" in server.all(EliteSpawned)[0].name

    server.console("em skill setAll ana 10")
    server.takes_up_gear(10)
    server.types("em dungeon enter old_kiln normal 10")
    server.note(server.stage.step())
    server.types("em start")
    server.fights_until(lambda: any(it.track == "classes" for it in server.all(XpGained)))
    server.types("em quit")
    # A kill at level 10 pays about 50, and level 2 takes 8.
    assert server.role[1] > 1

    steps = [("Paladin", 10, 1), ("Guardian", 30, 31), ("Aegis", 60, 61), ("Bulwark", 90, 91)]
    for name, skills, first_level in steps:
        if name == "Aegis":
            server.host.close()
            server = World(storage)
            assert server.role == ("guardian", 31)
        server.console(f"em skill setAll ana {skills}")
        server.console(f"em class test set ana {server.role[0]} {skills}")
        server.takes_up_gear(skills)
        server.wins_trial(name)
        assert server.role == (name.lower(), first_level)

    assert server.all(AbilityCast)
    assert server.game.items.coins(server.ana) < 500
