"""One boss against a party of bots."""

from collections.abc import Iterator

from mobwright.arena.bots.foes import Hunt
from mobwright.arena.encounters.course import Course
from mobwright.arena.encounters.plan import Plan, dungeon_at
from mobwright.arena.encounters.pulls import PULL_RANGE, START_DISTANCE, side_towards, wall_radius
from mobwright.arena.server.server import Server
from mobwright.content import Content
from mobwright.model.definitions.bosses import BOSS_WORLD, BossDefinition
from mobwright.model.protocol.effects import Effect
from mobwright.model.protocol.inputs import DEFAULT_SPAWN
from mobwright.model.rules.matches import Outcome
from mobwright.model.world.entities import Elite
from mobwright.model.world.geometry import Location
from mobwright.runtime import Host
from mobwright.sites.site import package_of


class BossFight(Course):
    def __init__(self, host: Host, content: Content, plan: Plan, boss: BossDefinition) -> None:
        self._boss = boss
        self._spawn = _in_real_world(next(iter(boss.spawn_locations), DEFAULT_SPAWN))
        self._package = package_of(content, boss)
        in_instance = boss.instanced or plan.difficulty is not None
        self.dungeon = dungeon_at(self._package, plan.difficulty) if in_instance else None
        party = plan.party_against(boss.level)
        server = Server(host, self._spawn, wall_radius(boss), site=plan.site)
        super().__init__(server, plan, party, plan.level or boss.level)
        self.result.terrain = "world" if plan.site else "flat"
        self.result.phases = len(boss.phases) + 1
        if boss.class_trial and boss.class_trial not in host.game.classes.forms:
            missing = f"no enabled plugin provides the class {boss.class_trial!r}"
            self.result.notes.append(f"{missing}, so its trial was played as an ordinary fight")
        if not boss.is_enabled:
            self.result.notes.append(f"{boss.id} has isEnabled: false, and was played all the same")

    def assemble(self) -> list[Effect]:
        side = side_towards(self._package.start_location if self._package else None, self._spawn)
        server, spawn = self.server, self._spawn
        if self._plan.site:
            places = server.footing(spawn.world).places_near(
                spawn, side, START_DISTANCE, len(self.party)
            )
            arrivals = self.group.assemble(places[0], side_towards(places[0], spawn), places)
        else:
            arrivals = self.group.assemble(server.on_floor(spawn + side * START_DISTANCE), side)
        return arrivals + self.group.form_party()

    def ticks(self) -> Iterator[list[Effect]]:
        game, plan, result = self._game, self._plan, self.result
        match = game.matches.open(self._spawn.world, practice=plan.practice, dungeon=self.dungeon)
        if not game.matches.admit(match, self.group.players):
            result.notes.append("a plugin did not admit the party")
            return
        lead, last_tick = self._spawn_pull(), plan.last_tick
        game.matches.start(match, objective=lead)
        self.group.hunt = Hunt(lead)
        yield self.server.catch_up()
        while match.outcome is None and lead.present and game.clock.tick < last_tick:
            yield self.group.step()
        game.matches.end(match, Outcome.VICTORY if lead.dead else Outcome.TIMEOUT)
        yield self.server.catch_up()

        result.outcome, result.phase = match.outcome or Outcome.TIMEOUT, lead.phase
        if not lead.present and not lead.dead:
            result.notes.append("the boss left the fight without being killed")

    def _spawn_pull(self) -> Elite:
        """A scripted boss brings its scripted neighbours, since twins often shield each other."""
        boss, plan, spawns = self._boss, self._plan, self._game.spawns
        lead = spawns.boss(
            boss, self._spawn, level=plan.level if boss.level else plan.dynamic_level
        )
        for other in self._game.content.bosses.values() if boss.elite_script else ():
            is_scripted = other.elite_script and other.id != boss.id
            for spot in other.spawn_locations if is_scripted else ():
                if spot.distance_to(self._spawn) <= PULL_RANGE:
                    at = spot if plan.site else self.server.on_floor(spot)
                    spawns.boss(other, at, level=None if other.level else lead.level)
        return lead


def _in_real_world(location: Location) -> Location:
    return location.in_world(DEFAULT_SPAWN.world) if location.world == BOSS_WORLD else location
