"""Who is on whose side."""

from mobwright.model.world.entities import Elite, Living, Mob, Player


def discharge(mob: Mob) -> None:
    if master := mob.master:
        master.companions = tuple(other for other in master.companions if other is not mob)
        mob.loyalty = None


def is_on_players_side(living: Living | None) -> bool:
    return isinstance(living, Player) or (isinstance(living, Mob) and living.loyalty is not None)


def is_friendly_fire(victim: Living, attacker: Living | None) -> bool:
    """Between a companion and a player, or two companions."""
    by_or_to_mob = isinstance(victim, Mob) or isinstance(attacker, Mob)
    return by_or_to_mob and is_on_players_side(victim) and is_on_players_side(attacker)


def is_spared(owner: Living | None, victim: Living) -> bool:
    """No shot or blast hurts its owner or the owner's mount, nor a player's any friend."""
    if owner is None:
        return False
    if is_on_players_side(owner):
        return is_on_players_side(victim)
    mount = owner.mount if isinstance(owner, Elite) else None
    return victim in (owner, owner.vehicle, mount) or victim.vehicle is owner
