"""Taking on new content while the game runs."""

from mobwright.engine.base.context import Part
from mobwright.engine.mobs.bosses import Bosses
from mobwright.engine.play.players import Players
from mobwright.engine.world import dragon
from mobwright.engine.world.index import World
from mobwright.hookspecs import ticks as hooks
from mobwright.model.config.diagnostics import Severity
from mobwright.model.definitions import Catalogue
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.powers import LuaPower
from mobwright.model.protocol.effects import ReloadAsked
from mobwright.model.text import literal
from mobwright.model.world.entities import Elite, Player

_ERRORS_SHOWN = 5


class Reloading(Part):
    _world: World
    _bosses: Bosses
    _players: Players

    def reload(self, content: Catalogue, asked: ReloadAsked | None) -> None:
        """Settings apply at once, and a boss whose file or powers have changed gets a new body."""
        known = set(self._context.content.diagnostics)
        for problem in content.diagnostics:
            if problem.severity is Severity.ERROR and problem not in known:
                self._display.log(f"{problem.file}:{problem.line}: {problem.message}", "error")
        old_powers = self._bosses.known_powers
        self._settings.reload(content)
        powers = self._bosses.known_powers = dict(content.powers)
        for name, power in content.powers.items():
            old = old_powers.get(name)
            if not isinstance(power, LuaPower) or old is None or old == power:
                continue
            if not self._context.powers.loads(power, self._bosses.stand_in()):
                powers[name] = old
                self._display.log(
                    f"{power.file}: the last version that loaded stays in use", "error"
                )

        def is_outdated(elite: Elite, first: BossDefinition, present: BossDefinition) -> bool:
            listed = [entry.power for entry in present.powers]
            renewed = any(old_powers.get(name) != powers.get(name) for name in listed)
            return renewed or (first, present) != (elite.first_phase, elite.boss)

        for elite in self._world.everything():
            if isinstance(elite, Elite) and elite.alive and not dragon.is_dying(elite):
                first, present = map(content.bosses.get, (elite.first_phase.id, elite.boss.id))
                if first and present and is_outdated(elite, first, present):
                    self._bosses.reload(elite, first, present)
        for player in self._world.players():
            self._players.refresh(player)
        self._hooks.tell(hooks.after_reload)
        if asked:
            self._report(asked)

    def _report(self, asked: ReloadAsked) -> None:
        content, asker = self._context.content, self._world.entity(asked.player or "")
        problems = (
            *content.diagnostics,
            *content.settings_diagnostics(self._settings.classes),
        )
        errors = [problem for problem in problems if problem.severity is Severity.ERROR]
        lines = [
            f"&c{literal(f'{it.file}:{it.line}: {it.message}')}" for it in errors[:_ERRORS_SHOWN]
        ]
        lines.append(f"&eReloaded. Errors: {len(errors):,}." if errors else "&aReloaded.")
        for line in lines:
            self._display.answer(asker if isinstance(asker, Player) else None, line)
