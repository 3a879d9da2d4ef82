"""Taking on new content while the game runs."""

from typing import TYPE_CHECKING

from mobwright.engine import dragon
from mobwright.hookspecs import ticks as hooks
from mobwright.model.config.diagnostics import Severity
from mobwright.model.definitions import Catalogue
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.powers import LuaPower
from mobwright.model.protocol.effects import ReloadAsked
from mobwright.model.text import literal
from mobwright.model.world.entities import Elite, Player

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_ERRORS_SHOWN = 5


def reload(engine: "Engine", content: Catalogue, asked: ReloadAsked | None) -> None:
    """Settings apply at once, and a boss whose file or powers have changed gets a new body."""
    known = set(engine.content.diagnostics)
    for problem in content.diagnostics:
        if problem.severity is Severity.ERROR and problem not in known:
            engine.display.log(f"{problem.file}:{problem.line}: {problem.message}", "error")
    old_powers = engine.bosses.known_powers
    engine.content = content
    engine.settings.reload(content)
    powers = engine.bosses.known_powers = dict(content.powers)
    for name, power in content.powers.items():
        old = old_powers.get(name)
        if not isinstance(power, LuaPower) or old is None or old == power:
            continue
        if not engine.powers.loads(power, engine.bosses.stand_in()):
            powers[name] = old
            engine.display.log(f"{power.file}: the last version that loaded stays in use", "error")

    def is_outdated(elite: Elite, first: BossDefinition, present: BossDefinition) -> bool:
        listed = [entry.power for entry in present.powers]
        renewed = any(old_powers.get(name) != powers.get(name) for name in listed)
        return renewed or (first, present) != (elite.first_phase, elite.boss)

    for elite in engine.world.everything():
        if isinstance(elite, Elite) and elite.alive and not dragon.is_dying(elite):
            first, present = map(content.bosses.get, (elite.first_phase.id, elite.boss.id))
            if first and present and is_outdated(elite, first, present):
                engine.bosses.refit(elite, first, present)
    for player in engine.world.players():
        engine.players.refresh(player)
    engine.hooks.tell(hooks.after_reload)
    if asked:
        _report(engine, asked)


def _report(engine: "Engine", asked: ReloadAsked) -> None:
    content, asker = engine.content, engine.world.entity(asked.player or "")
    problems = (*content.diagnostics, *content.settings_diagnostics(engine.settings.classes))
    errors = [problem for problem in problems if problem.severity is Severity.ERROR]
    lines = [f"&c{literal(f'{it.file}:{it.line}: {it.message}')}" for it in errors[:_ERRORS_SHOWN]]
    lines.append(f"&eReloaded. Errors: {len(errors):,}." if errors else "&aReloaded.")
    for line in lines:
        engine.display.answer(asker if isinstance(asker, Player) else None, line)
