"""Class progress from an EliteMobs database."""

from collections.abc import Mapping

import attrs

from mobwright import AbilitySlot, ClassForm, ForeignPlayer, level_for_xp, total_xp_for_level
from mobwright.plugins.advanced_combat.progress import MAX_XP, ClassRecord


def import_classes(
    forms: Mapping[str, ClassForm], foreign: ForeignPlayer, present: ClassRecord
) -> ClassRecord:
    """Of the XP there and here, the higher stays, as do a trial and a selection made here."""

    def known(written: object) -> str | None:
        form_id = str(written or "").strip().lower()
        if form_id and form_id not in forms:
            foreign.warn(f"there is no class {form_id[:64]!r}, so it is skipped")
        return form_id if form_id in forms else None

    xp, won = dict(present.xp), []
    for row in foreign.tables.get("PlayerClassProgress", ()):
        if form_id := known(row.get("FormId")):
            xp[form_id] = max(xp.get(form_id, 0), _xp_in(foreign, row, forms[form_id]))
            # Tables from before the trials have no such column: their forms were simply unlocked.
            if "ChallengeCompleted" not in row or foreign.number("ChallengeCompleted", row):
                won.append(form_id)
    selected, slots = present.selected, list(present.slots_cast)
    for row in foreign.tables.get("PlayerClassProfile", ()):
        selected = selected or known(row.get("SelectedFormId"))
        bits = int(foreign.number("TutorialSkillsUsed", row))
        slots += [slot.value for bit, slot in enumerate(AbilitySlot) if bits >> bit & 1]
    return attrs.evolve(
        present.with_trials(won), selected=selected, xp=xp, slots_cast=tuple(dict.fromkeys(slots))
    )


def _xp_in(foreign: ForeignPlayer, row: Mapping[str, object], form: ClassForm) -> int:
    written = foreign.number("XP", row)
    xp = min(int(written), MAX_XP)
    level = level_for_xp(total_xp_for_level(form.band.first_level) + xp)
    highest = min(level, form.band.last_level or level)
    if level > highest or written > MAX_XP:
        foreign.note_cap(f"{form.id}.XP", written, highest)
    return xp
