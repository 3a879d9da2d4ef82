"""Whatever players and the server do, in any order, nothing is lost, doubled, left or stuck."""

import attrs
import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from mobwright import (
    Content,
    Elite,
    GameMode,
    ItemGranted,
    Joined,
    MatchState,
    MemoryStorage,
    Outcome,
    PlayerInfo,
    Respawned,
    TimeSet,
    hookimpl,
)
from mobwright.testing import Arena, Fighter
from tests.plugins.dungeons.crypt import OTHERS, crypt, dweller

NAMES = ("ana", "ben", "cleo", "dan")
LOOT = {"uniqueLootList": ["filename=blade.yml:difficultyID=0", "blade.yml"]}
FILES = {
    "custombosses/rat.yml": dweller(40.5, 45.5, **LOOT),
    "custombosses/risen.yml": dweller(**LOOT),
    "custombosses/imp.yml": dweller(),
}
LICH = {"phases": ["risen.yml:0.5"], "powers": ["summon:onCombatEnter:0,0,0:imp.yml"]}
OBJECTIVES = ["lich.yml", "filename=rat.yml:amount=2", "imp.yml"]
TEXTS = crypt(FILES, LICH, maxPlayerCount=3, dungeonLockoutMinutes=2, dungeonObjectives=OBJECTIVES)
CONTENT = Content.from_texts(TEXTS)
WITHOUT = {
    file: Content.from_texts(TEXTS | {f"custombosses/{file}.yml": "isEnabled: false"})
    for file in ("lich", "risen", "imp")
}
COMMANDS = (
    "em party accept",
    "em party leave",
    "em dungeon enter crypt",
    "em start",
    "em quit",
    *(f"em party invite {name}" for name in NAMES),
    *(f"em dungeon {verb} crypt_{number}" for verb in ("join", "watch") for number in (1, 2)),
)

anyone = st.sampled_from(NAMES)


class Mint:
    """Numbers every item that drops."""

    count = 0

    @hookimpl
    def before_drops(self, drops):
        for place, drop in enumerate(drops.drops):
            self.count += 1
            numbered = attrs.evolve(drop.item, lore=(str(self.count),))
            drops.drops[place] = attrs.evolve(drop, item=numbered)


class History(RuleBasedStateMachine):
    @initialize(slow=st.booleans(), inside=st.booleans())
    def open_the_server(self, slow, inside):
        self.mint, self.granted_before, self.online = Mint(), [], {}
        self.saved = {}
        """Where the server last saved each player, and in which game mode."""
        storage, off = MemoryStorage(slow=slow), (*OTHERS, "skills")
        self.arena = Arena(CONTENT, plugins=[self.mint], storage=storage, disable=off)
        self.idle_timers = self.timers()
        for name in NAMES:
            self.log_in(name)
        if inside:
            self.lead_a_run("ana", ["ben", "cleo"])

    def log_in(self, name):
        info = PlayerInfo(name, base_level=25, **self.saved.get(name, {}))
        self.arena.send(Joined(info))
        self.online[name] = Fighter(self.arena, self.arena.game.world.entity(info.id))
        self.arena.advance(1)

    def save(self, name):
        player = self.online.pop(name).player
        self.saved[name] = {"location": player.location, "game_mode": player.game_mode}

    def fighter(self, name):
        if name not in self.online:
            self.log_in(name)
        return self.online[name]

    def granted(self):
        now = [int(grant.item.lore[0]) for grant in self.arena.effects(ItemGranted)]
        return self.granted_before + now

    def elites(self, world):
        return [it for it in self.arena.game.world.entities(world) if isinstance(it, Elite)]

    def timers(self):
        return sum(map(len, self.arena.game.clock._due.values()))

    @rule(name=anyone, guests=st.lists(anyone, max_size=2))
    def lead_a_run(self, name, guests):
        leader = self.fighter(name)
        for guest in guests:
            self.fighter(guest)
            leader.command(f"em party invite {guest}")
            self.fighter(guest).command("em party accept")
        leader.command("em dungeon enter crypt")
        for guest in guests:
            self.click(guest, 0)
        self.arena.advance(2)
        leader.command("em start")
        self.arena.advance(60)

    @rule(name=anyone, line=st.sampled_from(COMMANDS))
    def type(self, name, line):
        self.fighter(name).command(line)

    @rule(name=anyone, place=st.integers(0, 3))
    def click(self, name, place):
        if menu := self.fighter(name).menu:
            self.fighter(name).command(menu.entries[place % len(menu.entries)].command)

    @rule(name=anyone, place=st.integers(0, 3))
    def vote(self, name, place):
        self.fighter(name).command("em loot")
        self.click(name, place)

    @rule(name=anyone, helpers=st.lists(anyone, max_size=2), last=st.booleans())
    def slay(self, name, helpers, last):
        hitters = [self.fighter(it) for it in (*helpers, name)]
        world = hitters[-1].player.world
        elites = self.elites(world)
        elite = elites[-last] if elites else self.arena.spawn("rat")
        for hitter in hitters:
            if hitter.player.fighting and hitter.player.world == elite.world:
                hitter.hit(elite, share=1 if hitter is hitters[-1] else 0.2)
        self.arena.advance(1)

    @rule(place=st.integers(0, 7), fate=st.sampled_from(("dies", "vanishes", "strays")))
    def lose_a_boss(self, place, fate):
        game = self.arena.game
        if elites := [it for world in self.arena.worlds.copies for it in self.elites(world)]:
            elite = elites[place % len(elites)]
            if fate == "dies":
                game.combat.hurt(elite, 10_000)
            elif fate == "vanishes":
                game.spawns.remove(elite)
            else:
                game.bodies.teleport(elite, elite.location.in_world("world"))
        self.arena.advance(1)

    @rule(content=st.sampled_from((CONTENT, *WITHOUT.values())))
    def reload(self, content):
        self.arena.reload(content)

    @rule(name=anyone)
    def die(self, name):
        player = self.fighter(name).player
        self.arena.advance(10)
        self.arena.game.combat.hurt(player, 10_000)
        self.arena.advance(1)
        if player.dead and player.world == "world":
            self.arena.send(Respawned(player.id, player.location))

    @rule(name=anyone)
    def revive(self, name):
        rescuer = self.fighter(name)
        for banner in self.arena.entities("INTERACTION"):
            if rescuer.player.fighting and rescuer.player.distance_to(banner) < 2:
                rescuer.attack(banner)

    @rule(name=anyone)
    def disconnect(self, name):
        fighter = self.fighter(name)
        self.save(name)
        fighter.leave()

    @rule(ticks=st.sampled_from((1, 5, 61)), seconds=st.sampled_from((0, 61, 200)))
    def wait(self, ticks, seconds):
        self.arena.send(TimeSet(self.arena.game.clock.epoch_seconds + seconds))
        self.arena.advance(ticks)

    @rule(delay=st.sampled_from((0, 4)), failure=st.sampled_from((None, None, "the disk is full")))
    def strain_the_disk(self, delay, failure):
        self.arena.worlds.delay_ticks, self.arena.worlds.copy_failure = delay, failure

    @rule(crash=st.booleans())
    def restart(self, crash):
        old = self.arena
        for name in list(self.online):
            self.save(name)
        new = old.restart(crash=crash, storage=MemoryStorage())
        assert crash or not any(map(old.game.matches.in_world, old.worlds.copies))
        self.granted_before = self.granted()
        # Answers to the old host die with it.
        old.storage.answers()
        self.arena = new.restart(crash=True, storage=old.storage)

    @invariant()
    def no_item_is_granted_twice(self):
        assert len(self.granted()) == len(set(self.granted()))

    @invariant()
    def nobody_is_stranded(self):
        for fighter in self.online.values():
            player, match = fighter.player, self.arena.game.matches.of(fighter.player)
            if match is None:
                assert (player.world, player.game_mode) == ("world", GameMode.SURVIVAL)
            else:
                assert match.standing
                assert player.world == match.world or not match.starting_roster

    def every_run_can_be_won(self):
        game = self.arena.game
        runs = [it for it in map(game.matches.in_world, self.arena.worlds.copies) if it]
        for match in (runs := [it for it in runs if not it.is_over]):
            if match.state is MatchState.WAITING:
                game.matches.start(match)
        for _ in range(6):
            self.arena.advance(101 if any(not it.is_over for it in runs) else 0)
            for elite in (it for match in runs for it in self.elites(match.world)):
                game.combat.hurt(elite, 10_000)
        assert [it for it in runs if it.outcome is not Outcome.VICTORY] == []

    def teardown(self):
        if not hasattr(self, "arena"):
            return
        self.every_run_can_be_won()
        for name in list(self.online):
            self.disconnect(name)
        self.wait(620, 200)
        for name in NAMES:
            self.log_in(name)
        self.arena.advance(2)
        self.nobody_is_stranded()
        assert sorted(self.granted()) == list(range(1, self.mint.count + 1))
        assert (self.arena.worlds.copies, self.timers()) == ([], self.idle_timers)


@pytest.mark.parametrize("histories", [4, pytest.param(200, marks=pytest.mark.long)])
def test_nothing_goes_astray_and_every_run_can_still_be_won(histories):
    limits = settings(
        max_examples=histories,
        stateful_step_count=40,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],  # Shrinking a history would take many minutes.
    )
    run_state_machine_as_test(History, settings=limits)
