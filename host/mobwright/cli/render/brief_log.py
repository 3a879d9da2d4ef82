"""A dungeon's brief log: ordinary hits show only in the health bars, and chat is shortened."""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

import attrs
from rich.console import Console

from mobwright.arena.encounters.results import GATHERING, PullBegan, Result
from mobwright.cli.render.combat_log import CombatLog
from mobwright.cli.render.phrases import (
    bare_name,
    clock_time,
    describe_item,
    describe_name,
    skill_name,
    without_levels,
)
from mobwright.cli.render.terminal import Piece, counted, figure, line
from mobwright.game import Game
from mobwright.model.protocol import effects
from mobwright.model.protocol.cosmetics import Cosmetic
from mobwright.model.protocol.effects import Effect, Message
from mobwright.model.rules.abilities import AbilityCard, AbilityCast, AbilityPurpose
from mobwright.model.text import literal, unstyled
from mobwright.model.world.species import all_species

_BARS_TICKS = 100
_REPEAT_TICKS = 40
_FOE_BAR_CELLS = 10
_PLAYER_BAR_CELLS = 5
_MOST_PLAYER_BARS = 5
_LOW_HEALTH = 0.35
_AIMS = {
    AbilityPurpose.TAUNT: "draw the enemy",
    AbilityPurpose.HEAL: "heal",
    AbilityPurpose.SUMMON: "call up help",
    AbilityPurpose.DAMAGE: "strike the enemy",
    AbilityPurpose.PROTECT: "protect",
    AbilityPurpose.CONTROL: "hinder the enemy",
    AbilityPurpose.BOOST: "gain an edge",
}
"""The log names the first of these that an ability has."""
_HIDDEN = (
    effects.Healed,
    effects.StatusApplied,
    effects.StatusEnded,
    effects.DamageCancelled,
    effects.CoinsGained,
)

_Later = Sequence[tuple[int, effects.Effect]]
"""The effects that follow one on its tick, each with its place."""


class BriefLog(CombatLog):
    """Prints a tick once it is over, so that related effects can share a line."""

    def __init__(self, out: Console, result: Result, game: Game) -> None:
        super().__init__(out, result, explain=False)
        self._game = game
        self._explained: set[str] = set()
        self._quiet_until: dict[tuple[str, str], int] = {}
        self._tick = self._bars_tick = 0
        self._pull_tick: int | None = None
        self._pending: list[effects.Effect] = []
        self._health: dict[str, tuple[float, float]] = {}
        self._foes: dict[str, None] = {}

    def render(self, tick: int, effect: effects.Effect) -> None:
        if tick != self._tick or isinstance(effect, PullBegan):
            self.finish()
        self._tick = tick
        if not isinstance(effect, Cosmetic | effects.BlockSet | effects.Pushed):
            self._pending.append(effect)

    def finish(self) -> None:
        happened, self._pending = thinned_chat(self._pending, self._result.players), []
        for effect in happened:
            self._follow(effect)
        covered: set[int] = set()
        placed = list(enumerate(happened))
        for place, effect in placed:
            if place not in covered and (
                pieces := self._line_for(effect, placed[place + 1 :], covered)
            ):
                self._print(self._tick, pieces)
        if self._foes and self._tick >= self._bars_tick + _BARS_TICKS:
            self._bars_tick = self._tick
            self._print(self._tick, list(self._bars()))

    def _print(self, tick: int, pieces: Sequence[Piece]) -> None:
        self._out.print(line((f"{clock_time(tick).partition('.')[0]:>5}  ", "dim"), *pieces))

    def _follow(self, effect: effects.Effect) -> None:
        match effect:
            case effects.EliteSpawned():
                if not self._is_before_first_pull():
                    self._foes[effect.entity] = None
                self._health[effect.entity] = effect.health, effect.max_health
            case PullBegan():
                self._foes |= dict.fromkeys(effect.entities)
            case effects.Damaged() | effects.HealthSet():
                self._health[effect.entity] = effect.health, effect.max_health
            case effects.Healed(entity, _, health) if entity in self._health:
                self._health[entity] = health, self._health[entity][1]
            case effects.Died(entity) | effects.Removed(entity):
                self._foes.pop(entity, None)

    def _is_before_first_pull(self) -> bool:
        """In a real world, all of a dungeon's bosses appear before its first pull."""
        return bool(self._result.pulls) and self._pull_tick is None

    def _line_for(
        self, effect: effects.Effect, later: _Later, covered: set[int]
    ) -> Sequence[Piece]:
        """Adds to `covered` the places of the later effects that the line covers."""
        match effect:
            case PullBegan():
                self._heading(effect)
            case AbilityCast():
                return *self._describe(effect), *self._outcome(effect, later)
            case effects.Damaged(scripted=True, attacker=str(attacker)):
                if attacker not in self._result.players:
                    return self._power_damage(attacker, effect, later)
            case effects.Died(entity) if entity not in self._result.players:
                return *self._describe(effect), *_rewards(later)
            case effects.EliteSpawned(phase=phase) if phase > 1:
                return self._describe(effect)[:-1]
            case effects.EliteSpawned() | effects.Spawned() if effect.entity_type in all_species():
                return self._arrivals(effect, later, covered)
            case effects.ItemGranted():
                return self._loot(effect, later, covered)
            case effects.XpGained(player, _, _, _, level, levels_gained) if levels_gained:
                return self._who(player), (f" reaches {skill_name(effect)} {level}", "green")
            case effects.Removed(entity):
                self._names.pop(entity, None)
            case _ if not isinstance(effect, (effects.Damaged, effects.XpGained, *_HIDDEN)):
                return self._describe(effect)
        return ()

    def _heading(self, pull: PullBegan) -> None:
        self._bars_tick = self._pull_tick = self._tick
        self._namesakes.clear()
        foes = _listed(bare_name(name, "an elite") for name in pull.bosses)
        self._out.print()
        self._out.print(
            line((f"Pull {pull.number} of {pull.count}: ", "bold"), (foes, "bold yellow"))
        )

    def _outcome(self, cast: AbilityCast, later: _Later) -> Sequence[Piece]:
        """The damage or healing that a cast did at once; or else, the first time, its purpose."""
        caster = next((it for it in self._game.world.players() if it.id == cast.player), None)
        cards = self._game.abilities.cards(caster) if caster else ()
        card = next((card for card in cards if card.id == cast.ability), None)
        is_new = cast.ability not in self._explained
        self._explained.add(cast.ability)
        if card and (changes := _health_moved(cast, card, later)):
            return ": ", *self._changes(changes)
        aims = [aim for purpose, aim in _AIMS.items() if card and purpose in card.purposes]
        return [f" to {aims[0]}"] if aims and is_new else ()

    def _power_damage(
        self, attacker: str, first: effects.Damaged, later: _Later
    ) -> Sequence[Piece]:
        """A power that hurts someone repeatedly is shown only now and then."""
        changes = {}
        for hit in (first, *(effect for _, effect in later)):
            if isinstance(hit, effects.Damaged) and hit.scripted and hit.attacker == attacker:
                pair = attacker, hit.entity
                if self._tick >= self._quiet_until.get(pair, 0):
                    self._quiet_until[pair] = self._tick + _REPEAT_TICKS
                    changes[hit.entity] = -hit.amount
        return (self._who(attacker), " hurts ", *self._changes(changes)) if changes else ()

    def _changes(self, by_entity: Mapping[str, float]) -> Sequence[Piece]:
        pieces: list[Piece] = []
        for entity, change in by_entity.items():
            sign, style = ("+", "green") if change > 0 else ("-", "red")
            pieces += ", ", self._who(entity), (f" {sign}{figure(round(abs(change), 1))}", style)
        return pieces[1:]

    def _arrivals(self, first: effects.Effect, later: _Later, covered: set[int]) -> Sequence[Piece]:
        """One line for this tick's spawns. Those that begin a pull are in its heading instead."""
        names = []
        spawns = (-1, first), *later
        mounts = (it for _, it in spawns if isinstance(it, effects.Mounted))
        steeds = {it.vehicle for it in mounts if it.entity in self._result.players}
        for place, spawn in spawns:
            match spawn:
                case effects.EliteSpawned(phase=1) | effects.Spawned():
                    covered.add(place)
                    if self._describe(spawn) and spawn.entity not in steeds:
                        names.append(bare_name(spawn.name, spawn.entity_type))
        if not names or self._tick == self._pull_tick or self._is_before_first_pull():
            return ()
        return (_listed(names), "yellow"), " join the fight" if names[1:] else " joins the fight"

    def _loot(
        self, grant: effects.ItemGranted, later: _Later, covered: set[int]
    ) -> Sequence[Piece]:
        """If the next chat line announces the item, as a vote's result does, they share a line."""
        name = describe_name(grant.item)
        for place, effect in later[:1]:
            if isinstance(effect, effects.Message) and name in (text := unstyled(effect.text)):
                covered.add(place)
                before, _, after = text.partition(name)
                after = re.sub(r"^ \(level \d+\)", "", after)
                return before, (describe_item(grant.item), "bold magenta"), after
        return self._describe(grant)

    def _bars(self) -> Iterator[Piece]:
        strongest = max(self._foes, key=lambda foe: self._health[foe][1])
        left = math.fsum(self._health[foe][0] for foe in self._foes)
        most = math.fsum(self._health[foe][1] for foe in self._foes)
        others = f" +{len(self._foes) - 1}" if len(self._foes) > 1 else ""
        yield self._bar(left / most, _FOE_BAR_CELLS), "yellow"
        yield f" {self._who(strongest)[0]}{others}", "dim"
        for player in list(self._result.players.values())[:_MOST_PLAYER_BARS]:
            left, most = self._health.get(player.id, (1, 1))
            style = "red" if left / most < _LOW_HEALTH else "green"
            yield f"  {self._bar(left / most, _PLAYER_BAR_CELLS)}", style
            yield f" {player.name}", "dim"

    def _bar(self, share: float, cells: int) -> str:
        full, empty = "#-" if self._out.options.ascii_only else "█░"
        filled = max(round(share * cells), share > 0)
        return full * filled + empty * (cells - filled)


def _health_moved(cast: AbilityCast, card: AbilityCard, later: _Later) -> dict[str, float]:
    """The cast's own damage and healing. Unrelated effects, such as a zone's pulse, may follow."""
    changes: dict[str, float] = {}
    for _, effect in later:
        match effect:
            case effects.Healed(entity, amount) if AbilityPurpose.HEAL in card.purposes:
                changes.setdefault(entity, amount)
                if card.ability.target == "AIMED_ALLY":
                    break
            case effects.Damaged(entity, amount, scripted=True, attacker=cast.player):
                changes.setdefault(entity, -amount)
            case effects.Damaged() | effects.Died() | AbilityCast():
                break
    return changes


def _rewards(later: _Later) -> Sequence[Piece]:
    """The party's XP and coins for a kill. Gathering XP is left out, since it is for the hit."""
    xp = coins = 0
    for _, effect in later:
        if isinstance(effect, effects.Died):
            break
        if isinstance(effect, effects.XpGained) and effect.track != GATHERING:
            xp += effect.amount
        coins += effect.amount if isinstance(effect, effects.CoinsGained) else 0
    gains = [f"{xp:,} XP"] * bool(xp) + [counted(coins, "coin")] * bool(coins)
    return [(f" ({', '.join(gains)})", "green")] if gains else ()


def _listed(names: Iterable[str]) -> str:
    return ", ".join(name if n == 1 else f"{name} x{n}" for name, n in Counter(names).items())


_COMMAND_HINT = re.compile(r"(?:^|(?<=[.!?] ))[^.!?]*/em [^.!?]*[.!?]?\s*")
_LABELLED = re.compile(r"([\w ]+): (.+)\.")


def thinned_chat(happened: Sequence[Effect], party: Collection[str]) -> list[Effect]:
    """The same effects in the same order, with fewer messages."""
    shared = [
        _for_bystanders(it) if isinstance(it, Message) else it
        for it in _without_echoes(happened)
        if not isinstance(it, Message) or len(it.players or party) >= min(2, len(party))
    ]
    return _listed_by_label([it for it in shared if not isinstance(it, Message) or it.text])


def _without_echoes(happened: Sequence[Effect]) -> list[Effect]:
    """Joins a message that went to each player in turn. One that was sent twice stays twice."""
    kept: list[Effect] = []
    latest: dict[str, tuple[int, Message]] = {}
    for effect in happened:
        if isinstance(effect, Message) and effect.players:
            place, first = latest.get(effect.text, (0, effect))
            if set(first.players).isdisjoint(effect.players):
                kept[place] = first = attrs.evolve(first, players=first.players + effect.players)
                latest[effect.text] = place, first
                continue
            latest[effect.text] = len(kept), effect
        kept.append(effect)
    return kept


def _for_bystanders(message: Message) -> Message:
    """Bots need no hints at commands. A line that loses nothing keeps its colours."""
    plain = unstyled(message.text).strip()
    text = without_levels(_COMMAND_HINT.sub("", plain)).strip()
    return message if plain and text == plain else attrs.evolve(message, text=literal(text))


def _listed_by_label(happened: Sequence[Effect]) -> list[Effect]:
    """Lines such as "Found: a key." and "Found: a map." become one."""
    kept: list[Effect] = []
    lists: dict[str, tuple[int, list[str]]] = {}
    for effect in happened:
        if isinstance(effect, Message) and (parts := _LABELLED.fullmatch(unstyled(effect.text))):
            place, entries = lists.setdefault(parts[1], (len(kept), []))
            entries.append(parts[2])
            if entries[1:]:
                kept[place] = Message(literal(f"{parts[1]}: {', '.join(entries)}."))
                continue
        kept.append(effect)
    return kept
