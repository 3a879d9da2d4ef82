"""Finds the instructor of each form: the boss that its trial is fought against."""

from collections.abc import Iterator

from mobwright import (
    BossDefinition,
    ClassForm,
    Diagnostic,
    Elite,
    Game,
    LuaPower,
    RefusedError,
    Severity,
    suggestion,
)

BUNDLED_FOLDER = "content_packages/"


class Instructors:
    def __init__(self, game: Game) -> None:
        self._game = game

    def of(self, form: ClassForm) -> BossDefinition:
        """Refuses if there is none fit to fight. The cause is for the operator, so it is logged."""
        bosses = self._claiming(form.id)
        problem: str | None = f"no enabled boss has 'classTrial.class: {form.id}'"
        if bosses:
            flaws = (f"{boss.file}: {flaw}" for boss in bosses for _, flaw in self._flaws(boss))
            problem = next(flaws, None)
        if problem:
            self._game.display.log(f"the {form.name} trial cannot be entered: {problem}", "warning")
            raise RefusedError(
                f"the {form.name} trial has no instructor; the server's log says why"
            )
        return bosses[0]

    def is_whole(self, instructor: Elite) -> bool:
        """Whether all of its Lua powers are running."""
        running = self._game.classes.running_powers(instructor)
        return all(file in running for file in self._lua_files(instructor.boss))

    def problems(self) -> Iterator[Diagnostic]:
        for boss in self._game.content.bosses.values():
            if boss.class_trial and boss in self._claiming(boss.class_trial):
                for key, flaw in self._flaws(boss):
                    line = boss.key_lines.get(key, boss.key_lines["class_trial"])
                    message = f"the trial cannot be entered: {flaw}"
                    yield Diagnostic(Severity.WARNING, "class-trial", boss.file, line, message)

    def _claiming(self, form_id: str) -> list[BossDefinition]:
        """The operator's instructor replaces the bundled one, whatever its file is named."""
        bosses = [it for it in self._game.content.bosses.values() if it.class_trial == form_id]
        return [it for it in bosses if not it.file.startswith(BUNDLED_FOLDER)] or bosses

    def _flaws(self, boss: BossDefinition) -> Iterator[tuple[str, str]]:
        """Each with the field that is at fault."""
        forms, form_id = self._game.classes.forms, boss.class_trial or ""
        if form_id not in forms:
            yield "class_trial", f"there is no class {form_id!r}{suggestion(form_id, forms)}"
            return
        if rivals := [it.file for it in self._claiming(form_id) if it is not boss]:
            yield "class_trial", f"{rivals[0]} instructs {form_id} too; disable one of them"
        if boss.level != (level := forms[form_id].band.admission_skill_level):
            yield "level", f"the instructor of {form_id} must have 'level: {level}'"
        if not self._lua_files(boss):
            yield "powers", "an instructor needs a Lua power in 'powers'"

    def _lua_files(self, boss: BossDefinition) -> list[str]:
        powers = self._game.content.powers
        listed = (powers.get(it.power) for it in boss.powers if it.difficulty_ids is None)
        return [power.file for power in listed if isinstance(power, LuaPower)]
