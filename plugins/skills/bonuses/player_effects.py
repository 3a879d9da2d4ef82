"""The effects of a rule's `then` on the player."""

from mobwright import Modifier, Stat, Status, attack_speed
from mobwright.plugins.skills.bonuses.bonus import Focus, Moment


def own_potion(moment: Moment, effect: str, ticks: int, amplifier: int = 0) -> None:
    moment.game.statuses.apply_potion(moment.player, effect, ticks, amplifier)


def buff(
    moment: Moment, ticks: int | None = None, stat: str = "", add: float = 0, gain: float = 0
) -> None:
    """Makes `buffed` hold. With a `stat`, that is raised by `add`, and by the fraction `gain`."""
    modifiers = (Modifier(Stat(stat), add, 1 + gain),) if stat else ()
    status = Status(moment.bonus.id, ticks, modifiers=modifiers, shown=bool(stat))
    present = moment.player.statuses.get(status.name)
    if ticks or not present or present.status != status:
        moment.game.statuses.apply(moment.player, status, replace=True)


def end_buff(moment: Moment) -> None:
    moment.game.statuses.clear(moment.player, moment.bonus.id)


def stack(
    moment: Moment,
    most: int,
    reset_ticks: int = 0,
    decay_ticks: int = 0,
    on_target: bool = False,
    swings: float = 0,
) -> None:
    """Adds a stack. All go after `reset_ticks`, or else one each `decay_ticks`.

    Each adds `swings` a second to the attack speed.
    """
    player, count = moment.player, min(most, moment.stacks + 1)
    source = moment.other.id if on_target else None
    gain = swings / (attack_speed(player.gear.main_hand) or 1)
    # Each lower count waits beneath the one above it, and outlasts it.
    for level in range(count, 0, -1) if decay_ticks else (count,):
        ticks = reset_ticks or decay_ticks * (count - level + 1)
        modifiers = (Modifier(Stat.ATTACK_SPEED, add=gain * level),) if swings else ()
        status = Status(moment.bonus.id, ticks, level, modifiers, source=source, shown=False)
        moment.game.statuses.apply(player, status, replace=level == count)


def follow(moment: Moment, most: int, reset_ticks: int) -> None:
    """As `stack`, on the followed target alone. A cast that hits only another moves on to it."""
    focus, cast, target = moment.loadout.focus, moment.cast, moment.other.id
    if cast != focus.cast:
        followed = focus.followed_in(cast) or target
        if followed != focus.target:
            end_buff(moment)
        focus = moment.loadout.focus = Focus(followed, cast)
    if target == focus.target:
        focus.was_hit = True
        stack(moment, most, reset_ticks)
    else:
        focus.stray = focus.stray or target


def heal(moment: Moment, share: float) -> None:
    moment.game.combat.heal(moment.player, share * moment.player.max_health)


def drain(moment: Moment, share: float, cap: float) -> None:
    most = cap * moment.player.max_health
    moment.game.combat.heal(moment.player, min(moment.amount * share, most))


def survive(moment: Moment, points: float = 0, share: float = 0) -> None:
    moment.game.combat.set_health(moment.player, points + share * moment.player.max_health)
