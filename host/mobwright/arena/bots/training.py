"""How bots come by their classes and bonuses: with the chat commands that a person would type."""

from collections.abc import Mapping, Sequence

from mobwright.arena.bots.party import Member
from mobwright.arena.server.server import Server
from mobwright.engine.display import REFUSAL
from mobwright.model.config.diagnostics import suggestion
from mobwright.model.protocol.effects import Effect, Log, Message
from mobwright.model.protocol.inputs import CommandTyped
from mobwright.model.rules.classes import ClassForm
from mobwright.model.text import unstyled
from mobwright.model.world.entities import Player


def form_of(member: Member, forms: Mapping[str, ClassForm]) -> ClassForm | None:
    """Raises `PartyError` unless it exists, and the member's level is enough for it."""
    if member.form is None:
        return None
    if not forms:
        problem = f"{member.form!r} names a class, and no plugin provides any"
        raise member.error("form", f"{problem}; enable advanced_combat, or leave it out")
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


def train(server: Server, trainees: Sequence[tuple[Member, Player]]) -> list[Effect]:
    """Takes a tick for each command, so that a refusal is known to be that one's."""
    effects = []
    for member, player in trainees:
        lessons = {it: CommandTyped(player.id, f"em bonus add {it}") for it in member.bonuses}
        if form := form_of(member, server.game.classes.forms):
            level = member.class_level or _highest_level(member, form)
            lessons["form"] = CommandTyped(
                None, f"em class test set {player.name} {form.id} {level}"
            )
        for subject, command in lessons.items():
            for effect in server.step([command]):
                reply = _reply(effect)
                if reply is None:
                    effects.append(effect)
                elif reply.startswith(REFUSAL):
                    reason = reply.removeprefix(REFUSAL)
                    raise member.error(subject, f"{member.name} cannot take this: {reason}")
    return effects


def band_together(server: Server, players: Sequence[Player]) -> list[Effect]:
    """Makes a party of them, as far as the server has parties: abilities reach no other allies."""
    effects = server.step(invitations(players[0], players[1:]))
    return [effect for effect in effects if _reply(effect) is None]


def invitations(leader: Player, guests: Sequence[Player]) -> list[CommandTyped]:
    """Each with its acceptance."""
    return [
        typed
        for guest in guests
        for typed in (
            CommandTyped(leader.id, f"em party invite {guest.name}"),
            CommandTyped(guest.id, "em party accept"),
        )
    ]


def _reply(effect: Effect) -> str | None:
    if isinstance(effect, Message):
        return unstyled(effect.text)
    return effect.message if isinstance(effect, Log) and effect.level == "info" else None
