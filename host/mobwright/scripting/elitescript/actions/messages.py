"""The actions that send messages, show cosmetics or run commands."""

import functools

from mobwright.model.protocol.cosmetics import ActionBar, Appearance, BossBar, Title
from mobwright.model.world.entities import Elite, Living, Player
from mobwright.model.world.geometry import Location
from mobwright.scripting.actions import shows
from mobwright.scripting.elitescript import particles
from mobwright.scripting.elitescript.actions.kinds import (
    Subject,
    action,
    at_each_place,
    on_each_entity,
)
from mobwright.scripting.elitescript.cues import Cue

_BAR_TICKS = 100
_PARTICLE_COVERAGE = 0.3


@on_each_entity("sValue")
def run_command_as_player(cue: Cue, entity: Living) -> None:
    if isinstance(entity, Player):
        cue.power.budget.spend("messages")
        cue.game.display.command(cue.filled(cue.action.s_value, targetName=entity.name), entity)


@action(Subject.NOTHING, "sValue")
def run_command_as_console(cue: Cue) -> None:
    cue.power.budget.spend("messages")
    cue.game.display.command(cue.filled(cue.action.s_value))


@action(Subject.ENTITIES, "sValue")
def message(cue: Cue) -> None:
    if players := cue.players():
        shows.tell(cue.power, players, cue.shown(cue.action.s_value))


@on_each_entity("sValue", cosmetic=True)
def action_bar_message(cue: Cue, entity: Living) -> None:
    if isinstance(entity, Player):
        cue.game.display.show(ActionBar(entity.id, cue.shown(cue.action.s_value)))


@on_each_entity(cosmetic=True)
def title_message(cue: Cue, entity: Living) -> None:
    if isinstance(entity, Player):
        spec = cue.action
        ticks = cue.whole(spec.fade_in), cue.duration(), cue.whole(spec.fade_out)
        texts = cue.shown(spec.title), cue.shown(spec.subtitle)
        cue.game.display.show(Title(entity.id, *texts, *ticks))


@on_each_entity("sValue")
def boss_bar_message(cue: Cue, entity: Living) -> None:
    """Not declared cosmetic: the timer that hides the bar counts against the boss's limit."""
    if isinstance(entity, Player):
        spec = cue.action
        key = f"{cue.power.name}:{spec.line} at {cue.game.clock.tick}"
        bar = BossBar(entity.id, key, cue.shown(spec.s_value), 1.0, spec.bar_color, spec.bar_style)
        shows.show_bar(cue.power, bar, max(cue.duration(), 0) or _BAR_TICKS)


@at_each_place("sValue", cosmetic=True)
def play_sound(cue: Cue, at: Location) -> None:
    spec = cue.action
    shows.play_sound(cue.power, spec.s_value, at, cue.real(spec.volume), cue.real(spec.pitch))


@on_each_entity("sValue", cosmetic=True)
def play_animation(cue: Cue, entity: Living) -> None:
    if isinstance(entity, Elite) and entity.boss.custom_model:
        cue.game.display.show(Appearance(entity.id, {"animation": cue.action.s_value}))


@action(Subject.PLACES, "particles", cosmetic=True)
def spawn_particle(cue: Cue) -> None:
    places = cue.places(_PARTICLE_COVERAGE)
    particles.show(cue.scope, cue.action.particles, cue.action.target, places)


def sketch_particles(cue: Cue) -> None:
    places = functools.partial(cue.places, _PARTICLE_COVERAGE)
    particles.sketch(cue.scope, cue.action.particles, cue.action.target, places)
