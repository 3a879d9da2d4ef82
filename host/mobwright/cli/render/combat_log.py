"""The combat log: one line for each thing that happens in a fight."""

from collections import Counter
from collections.abc import Sequence

from rich.console import Console

from mobwright.arena.encounters.results import GATHERING, PullBegan, Result
from mobwright.cli.render.phrases import (
    bare_name,
    clock_time,
    describe_fault,
    describe_item,
    skill_name,
)
from mobwright.cli.render.terminal import Piece, coloured, counted, figure, line
from mobwright.model.limits import TICKS_PER_SECOND
from mobwright.model.protocol import effects
from mobwright.model.rules.abilities import AbilityCast
from mobwright.model.rules.events import HOST, WorkingLine
from mobwright.model.text import spoken
from mobwright.model.world.causes import Cause
from mobwright.model.world.species import all_species

_VERBS = {
    Cause.ENTITY_ATTACK: "hits",
    Cause.ENTITY_SWEEP_ATTACK: "sweeps",
    Cause.PROJECTILE: "shoots",
    Cause.ENTITY_EXPLOSION: "blasts",
    Cause.THORNS: "pricks",
}
_SOURCES = {
    Cause.FIRE_TICK: "burning",
    Cause.FALL: "a fall",
    Cause.ENTITY_EXPLOSION: "an explosion",
    Cause.PROJECTILE: "a projectile",
    Cause.FREEZE: "frost",
    Cause.CUSTOM: "a power",
}
_SMALLEST_HEAL_SHOWN = 2
"""Natural regeneration would drown out the fight."""


class CombatLog:
    def __init__(self, out: Console, result: Result, explain: bool) -> None:
        self._out = out
        self._result = result
        self._explain = explain
        self._names: dict[str, str] = {}
        self._namesakes: Counter[str] = Counter()
        self._statuses: set[tuple[str, str]] = set()
        self._said: dict[str, tuple[str, ...]] = {}
        self._said_tick = 0

    def render(self, tick: int, effect: effects.Effect) -> None:
        if isinstance(effect, effects.Message) and self._is_echo(tick, effect):
            return
        if pieces := self._describe(effect):
            self._print(tick, pieces)
            if self._explain and isinstance(effect, effects.Damaged | effects.XpGained):
                self._show_breakdown(effect.working)

    def finish(self) -> None:
        """Prints whatever has been held back. This log holds nothing back."""

    def _is_echo(self, tick: int, message: effects.Message) -> bool:
        """Whether this message has just gone to other players, and so has been printed."""
        if tick != self._said_tick:
            self._said_tick, self._said = tick, {}
        heard = self._said.get(message.text, ())
        echo = bool(heard and message.players) and set(heard).isdisjoint(message.players)
        self._said[message.text] = heard + message.players if echo else message.players
        return echo

    def _print(self, tick: int, pieces: Sequence[Piece]) -> None:
        self._out.print(line((f"{clock_time(tick):>8}  ", "dim"), *pieces))

    def _describe(self, effect: effects.Effect) -> Sequence[Piece]:
        who = self._who
        match effect:
            case effects.Damaged():
                return self._damage(effect)
            case AbilityCast(player, _, name):
                return who(player), " casts ", (name, "bold blue")
            case PullBegan(number, count):
                return [(f"Pull {number} of {count}", "bold")]
            case effects.DamageCancelled(entity, _, attacker, by) if attacker:
                return (
                    who(attacker),
                    " does nothing to ",
                    who(entity),
                    (f": stopped by {by}", "dim"),
                )
            case effects.EliteSpawned():
                return self._arrival(effect)
            case effects.Spawned(entity, entity_type, name) if entity_type in all_species():
                return self._register_name(entity, bare_name(name, entity_type)), " appears"
            case effects.Removed(entity) if entity in self._names:
                return [(f"{self._names.pop(entity)} is gone", "dim")]
            case effects.Died(entity):
                return self._death(entity)
            case effects.Healed(entity, amount, health) if amount >= _SMALLEST_HEAL_SHOWN:
                return who(entity), (f" heals {figure(amount)}", "green"), _left(figure(health))
            case effects.StatusApplied() | effects.StatusEnded():
                return self._status(effect)
            case effects.Mounted(entity, vehicle) if vehicle:
                return who(entity), " mounts ", who(vehicle)
            case effects.XpGained(skill="SWORDS" | "ARCHERY", levels_gained=0) if (
                effect.track == GATHERING
            ):
                # Each hit pays a point or two, which would double the log.
                return ()
            case effects.XpGained(player, _, _, amount, level, levels_gained):
                reached = f" and reaches level {level}" if levels_gained else ""
                return who(player), (f" gains {amount:,} {skill_name(effect)} XP{reached}", "green")
            case effects.CoinsGained(player, amount):
                return who(player), (f" gains {counted(amount, 'coin')}", "green")
            case effects.ItemGranted(player, item):
                return who(player), " loots ", (describe_item(item), "bold magenta")
        return _remark(effect)

    def _who(self, entity: str) -> tuple[str, str]:
        if player := self._result.players.get(entity):
            return player.name, "cyan"
        return self._names.get(entity, "a fallen mob"), "yellow"

    def _register_name(self, entity: str, name: str) -> Piece:
        self._namesakes[name] += 1
        count = self._namesakes[name]
        self._names[entity] = name if count == 1 else f"{name} #{count}"
        return self._who(entity)

    def _arrival(self, spawn: effects.EliteSpawned) -> Sequence[Piece]:
        health = f"{figure(spawn.health)}/{figure(spawn.max_health)} health"
        details = f" ({spoken(spawn.entity_type)}, level {spawn.level}, {health})", "dim"
        name = bare_name(spawn.name, spawn.entity_type)
        if spawn.entity not in self._names:
            return self._register_name(spawn.entity, name), " appears", details
        old = self._who(spawn.entity)
        if self._names[spawn.entity].startswith(name):
            return old, (f" enters phase {spawn.phase}", "bold"), details
        new = self._register_name(spawn.entity, name)
        return old, (f" enters phase {spawn.phase}", "bold"), " as ", new, details

    def _death(self, entity: str) -> Sequence[Piece]:
        told = self._who(entity), (" dies", "bold red")
        self._names.pop(entity, None)
        return told

    def _damage(self, damage: effects.Damaged) -> Sequence[Piece]:
        amount = figure(damage.amount), "red" if damage.entity in self._result.players else "bold"
        left = _left(f"{figure(damage.health)}/{figure(damage.max_health)}")
        victim = self._who(damage.entity)
        if damage.attacker is None:
            source = _SOURCES.get(damage.cause, spoken(damage.cause))
            return victim, " takes ", amount, f" from {source}", left
        verb = "hurts" if damage.scripted else _VERBS.get(damage.cause, "hurts")
        critical = (", critical!" if damage.critical else "", "bold")
        return self._who(damage.attacker), f" {verb} ", victim, " for ", amount, critical, left

    def _status(self, change: effects.StatusApplied | effects.StatusEnded) -> Sequence[Piece]:
        """Only the start of a status is shown, and not each renewal."""
        key = change.entity, change.status
        if isinstance(change, effects.StatusEnded):
            self._statuses.discard(key)
        elif key not in self._statuses:
            self._statuses.add(key)
            level = f" {change.level}" if change.level > 1 else ""
            lasts = f" for {figure(change.ticks / TICKS_PER_SECOND)} s" if change.ticks else ""
            return self._who(change.entity), (
                f" gets {spoken(change.status)}{level}{lasts}",
                "blue",
            )
        return ()

    def _show_breakdown(self, breakdown: Sequence[WorkingLine]) -> None:
        for step in breakdown:
            factor = "" if step.factor is None else f"x {step.factor:.4g}"
            row = f"{'':12}{step.name:<24}{factor:<12}= {step.amount:<12.6g}"
            self._out.print(line((row, "dim"), (step.by, "dim" if step.by == HOST else "magenta")))


def _remark(effect: effects.Effect) -> Sequence[Piece]:
    match effect:
        case effects.Message(text):
            return coloured(text)
        case effects.Log(message, level):
            return [(f"{level}: {message}", "dim" if level == "info" else "yellow")]
        case effects.CommandIssued(command):
            return [(f"command, not run: /{command}", "dim")]
        case effects.ScriptFault() | effects.PluginFault():
            return [(describe_fault(effect), "bold red")]
    return ()


def _left(health: str) -> Piece:
    return f" ({health})", "dim"
