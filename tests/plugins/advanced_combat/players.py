"""Players who come with a class."""

from mobwright import HandsSwapped, HotbarPressed, Profile, Record, total_xp_for_level


def class_record(arena, form, level, *, trial_won=True):
    """The stored data of one who has finished every form before this one."""
    *finished, last = path = arena.game.classes.ancestry(arena.game.classes.forms[form])
    levels = {each: each.band.last_level for each in finished} | {last: level}
    xp = {
        each.id: total_xp_for_level(reached) - total_xp_for_level(each.band.first_level)
        for each, reached in levels.items()
    }
    won = [each.id for each in (path if trial_won else finished)]
    return Record(1, {"selected": won[-1] if won else None, "xp": xp, "trials_won": won})


def join_as(arena, name, form, level=None, *, skills=None, **options):
    """By default at the form's first level, with skills and gear that just allow the level."""
    band = arena.game.classes.forms[form].band
    level = level or band.first_level
    profile = Profile({"classes": class_record(arena, form, level)})
    skills = skills or max(level, band.admission_skill_level)
    return arena.join(name, level=skills, profile=profile, **options)


def join_ready_for(arena, name, form, *, coins=10_000, **options):
    """One who lacks nothing for the form but its trial."""
    band = arena.game.classes.forms[form].band
    records = {
        "classes": class_record(arena, form, band.first_level, trial_won=False),
        "coins": Record(1, {"balance": coins}),
    }
    options = {"level": band.admission_skill_level, **options}
    return arena.join(name, profile=Profile(records), **options)


def cast(arena, fighter, slot):
    """F and the slot's hotbar key, in one tick."""
    key = {"mobility": 7, "signature": 8, "utility": 9}[slot]
    arena.send(HandsSwapped(fighter.id), HotbarPressed(fighter.id, key))


def role(arena, fighter):
    """Their active form's id and its level."""
    form = arena.game.classes.active(fighter.player)
    return (form.id, arena.game.classes.level(fighter.player)) if form else None
