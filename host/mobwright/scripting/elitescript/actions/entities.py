"""The actions that change entities."""

from mobwright.model.rules.events import Damage
from mobwright.model.world.entities import Elite, Living, Mob
from mobwright.model.world.geometry import Vec
from mobwright.model.world.statuses import Stat
from mobwright.scripting.actions import changes
from mobwright.scripting.elitescript.actions.kinds import Subject, action, on_each_entity
from mobwright.scripting.elitescript.cues import Cue
from mobwright.scripting.elitescript.specs import WRITTEN_PLACES

_ENDLESS = -1


@on_each_entity()
def damage(cue: Cue, entity: Living) -> None:
    amount, multiplier = cue.real(cue.action.amount), cue.real(cue.action.multiplier)
    changes.strike(cue.power, (entity,), amount, multiplier)


@action(Subject.NOTHING)
def modify_damage(cue: Cue) -> None:
    occasion = cue.run.occasion
    if occasion and occasion.adjustable and isinstance(hit := occasion.event, Damage):
        factor = cue.real(cue.action.multiplier)
        hit.settle("MODIFY_DAMAGE", cue.power.file, hit.amount * factor, factor)


@on_each_entity()
def heal(cue: Cue, entity: Living) -> None:
    cue.game.combat.heal(entity, cue.real(cue.action.amount))


@on_each_entity("potionEffectType")
def potion_effect(cue: Cue, entity: Living) -> None:
    if changes.reaches(cue.power, entity):
        ticks, amplifier = cue.duration(), cue.whole(cue.action.amplifier)
        effect = cue.action.potion_effect_type
        cue.game.statuses.apply_potion(
            entity, effect, None if ticks == _ENDLESS else ticks, amplifier
        )


@on_each_entity()
def set_on_fire(cue: Cue, entity: Living) -> None:
    if changes.reaches(cue.power, entity):
        cue.game.statuses.ignite(entity, cue.duration(), replace=True)


@on_each_entity()
def visual_freeze(cue: Cue, entity: Living) -> None:
    if changes.reaches(cue.power, entity):
        cue.game.statuses.chill(entity, int(cue.real(cue.action.amount)))


@action(Subject.ENTITIES)
def push(cue: Cue) -> None:
    velocity = cue.vector(cue.power.elite.location) or Vec()
    changes.push_later(cue.power, cue.entities, velocity, additive=cue.action.b_value)


@action(Subject.ENTITIES)
def set_facing(cue: Cue) -> None:
    direction = cue.vector(cue.power.elite.location) or Vec()
    for entity in cue.entities():
        cue.game.bodies.face(entity, direction)


@on_each_entity("FinalTarget")
def teleport(cue: Cue, entity: Living) -> None:
    final = cue.action.final_target
    if to := cue.scope.first_location(final):
        cue.game.bodies.teleport(entity, to, absolute=final.target_type in WRITTEN_PLACES)


@on_each_entity("FinalTarget")
def navigate(cue: Cue, entity: Living) -> None:
    if goal := cue.scope.first_location(cue.action.final_target):
        speed, ticks = cue.real(cue.action.velocity), cue.duration()
        changes.navigate(cue.power, entity, goal, speed, ticks, force=cue.action.b_value)


@on_each_entity("bValue")
def set_mob_ai(cue: Cue, entity: Living) -> None:
    if isinstance(entity, Mob):
        cue.power.override(entity, Stat.AI, cue.action.b_value, cue.duration())


@on_each_entity("bValue")
def set_mob_aware(cue: Cue, entity: Living) -> None:
    if isinstance(entity, Mob):
        cue.power.override(entity, Stat.AWARENESS, cue.action.b_value, cue.duration())


@on_each_entity()
def make_invulnerable(cue: Cue, entity: Living) -> None:
    cue.power.override(entity, Stat.INVULNERABILITY, cue.action.invulnerable, cue.duration())


@on_each_entity()
def scale(cue: Cue, entity: Living) -> None:
    cue.power.override(entity, Stat.SIZE, cue.real(cue.action.scale), cue.duration())


def _set_tags(cue: Cue, entity: Living, present: bool) -> None:
    ticks = cue.duration()
    cue.scope.budget.spend("actions", len(cue.action.tags[1:]))
    for name in cue.action.tags:
        changes.set_tag(cue.power, entity, name, present, ticks)


@on_each_entity("tags")
def tag(cue: Cue, entity: Living) -> None:
    _set_tags(cue, entity, True)


@on_each_entity("tags")
def untag(cue: Cue, entity: Living) -> None:
    _set_tags(cue, entity, False)


@on_each_entity()
def remove_elite(cue: Cue, entity: Living) -> None:
    if isinstance(entity, Elite) and entity.alive:
        cue.game.spawns.remove(entity)


@action(Subject.NOTHING, "scripts")
def run_script(cue: Cue) -> None:
    """Every action calls its `scripts`; this one does nothing else."""
