"""How bots come by their classes and bonuses, and a check of what they are told."""

from collections.abc import Iterator, Mapping
from typing import Any

from mobwright.arena.bots.party import Member
from mobwright.arena.bots.proficiency import Proficiency
from mobwright.arena.bots.tactics import Tactics, stem
from mobwright.arena.server.server import Server
from mobwright.content import Content
from mobwright.driver import provider_of
from mobwright.hookspecs.bots import choose_bot_bonuses, give_bot_bonus, give_bot_class
from mobwright.hookspecs.classes import class_forms
from mobwright.model.config.diagnostics import suggestion
from mobwright.model.limits import RefusedError
from mobwright.model.protocol.effects import Effect, Message
from mobwright.model.rules.classes import ClassForm
from mobwright.model.rules.skills import Skill, weapon_skill_of
from mobwright.model.world.entities import Player


def form_of(member: Member, forms: Mapping[str, ClassForm]) -> ClassForm | None:
    """Raises `PartyError` unless it exists, and the member's level is enough for it."""
    if member.form is None:
        return None
    if not forms:
        problem = f"{member.form!r} names a class, and no plugin provides any"
        raise member.error("form", f"{problem}; enable {provider_of(class_forms)}, or leave it out")
    if member.form not in forms:
        roots = ", ".join(dict.fromkeys(form.root for form in forms.values()))
        hint = suggestion(member.form, forms) or f"; the first classes are {roots}"
        raise member.error("form", f"there is no class {member.form!r}{hint}")
    form = forms[member.form]
    if member.level < (needed := form.band.admission_skill_level):
        problem = f"{form.id} needs level {needed} or more, and {member.name} has {member.level}"
        raise member.error("level", problem)
    lowest, highest = form.band.first_level, _highest_level(member, form)
    if member.class_level and not lowest <= member.class_level <= highest:
        problem = f"with skills at {member.level}, {form.id} goes from {lowest} to {highest}"
        raise member.error("class_level", f"classLevel cannot be {member.class_level}: {problem}")
    return form


def _highest_level(member: Member, form: ClassForm) -> int:
    return max(form.band.first_level, min(member.level, form.band.last_level or member.level))


def train(server: Server, member: Member, player: Player) -> Iterator[Effect]:
    """Takes a tick for each lesson. What the bot is told about it is no part of the fight."""
    lessons: dict[str, tuple[Any, ...]] = {
        it: (give_bot_bonus, player, it) for it in member.bonuses or ()
    }
    if form := form_of(member, server.game.classes.forms):
        level = member.class_level or _highest_level(member, form)
        lessons["form"] = give_bot_class, player, form, level
    for subject, lesson in lessons.items():
        try:
            is_given, effects = server.request(*lesson)
            if not is_given:
                raise RefusedError(f"no plugin gives it; enable {provider_of(lesson[0])}")
        except RefusedError as refusal:
            raise member.error(subject, f"{member.name} cannot take this: {refusal}") from None
        yield from (effect for effect in effects if not isinstance(effect, Message))


def choose_bonuses(server: Server, player: Player, proficiency: Proficiency) -> None:
    weapon = weapon_skill_of(player.equipment.main_hand)
    counts = (Skill.ARMOR, proficiency.armor_bonuses), (weapon, proficiency.weapon_bonuses)
    for skill, count in counts:
        if skill and count:
            server.driver.hooks.tell(choose_bot_bonuses, player, skill, count)


def check_tactics(member: Member, content: Content) -> None:
    """Raises `PartyError` for a boss or a power that does not exist."""
    tactics = member.tactics
    if tactics == Tactics():
        return
    known = [*content.bosses.values(), *content.disabled_bosses.values()]
    bosses, scripted = [stem(it.id) for it in known], (it.id for it in known if it.elite_script)
    powers = [stem(it) for it in (*content.powers, *scripted)]
    for kind, choices, names in (
        ("boss", bosses, (*tactics.kill_first, *tactics.stand)),
        ("power", powers, (*tactics.avoid, *tactics.spread, *tactics.stack)),
    ):
        for name in (it for it in names if it not in choices):
            raise member.error(name, f"there is no {kind} {name!r}{suggestion(name, choices)}")
