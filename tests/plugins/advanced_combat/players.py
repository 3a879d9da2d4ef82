"""Players who come with a class."""

from mobwright import Profile, Record, total_xp_for_level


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
