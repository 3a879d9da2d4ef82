"""Merges imported players into the database, through each plugin's importer."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import attrs
from sqlalchemy import Connection, insert, select

from mobwright.model.persistence.imports import ForeignPlayer, Importer, ImportSource
from mobwright.model.persistence.records import Profile, record_of, schema_of, value_of
from mobwright.storage import names, rows
from mobwright.storage.foreign.ledger import Ledger
from mobwright.storage.site import Site
from mobwright.storage.tables import imports

_PLAYERS_A_TRANSACTION = 200
"""So that a server which is running is never kept waiting for long."""


@attrs.frozen
class Remark:
    place: str
    message: str


@attrs.define
class Report:
    imported: int = 0
    already_imported: int = 0
    skipped: list[Remark] = attrs.Factory(list)
    """Running the import again brings these over, once the cause is gone."""
    warnings: list[Remark] = attrs.Factory(list)
    changed: Counter[str] = attrs.Factory(Counter)
    """For how many players each kind of data changed."""
    left_behind: Counter[str] = attrs.Factory(Counter)
    """How many players have a figure in each field that no enabled plugin reads."""
    capped: Counter[str] = attrs.Factory(Counter)
    """For how many players each field gave a level past the highest. A warning names each."""


def merge(site: Site, ledger: Ledger, importers: Sequence[Importer[Any]], dry_run: bool) -> Report:
    report = Report(skipped=[Remark(*each) for each in ledger.skipped])
    fitting = [importer for importer in importers if importer.source == ledger.source]
    site.is_in_use_elsewhere()
    for start in range(0, len(ledger.players), _PLAYERS_A_TRANSACTION):
        with site.transaction() as db:
            for player in ledger.players[start : start + _PLAYERS_A_TRANSACTION]:
                if player.id is None:
                    reason = f"{player.name} has no UUID; give one with --uuid or --usercache"
                    report.skipped.append(Remark(player.place, reason))
                elif site.boot.reserve(db, player.id):
                    names.note_import(db, player.id, player.name, ledger.recency[player.id])
                    _Merge(db, ledger.source, player, player.id, report).run(fitting)
                else:
                    report.skipped.append(Remark(player.place, f"{player.name} is online"))
            if dry_run:
                db.rollback()
    return report


@attrs.frozen
class _Merge:
    db: Connection
    source: ImportSource
    player: ForeignPlayer
    id: str
    report: Report

    def run(self, importers: Sequence[Importer[Any]]) -> None:
        report, player = self.report, self.player
        key = {"player": self.id, "source": self.source.value}
        done = set(self.db.scalars(select(imports.c.kind).filter_by(**key)))
        due = [importer for importer in importers if schema_of(importer.cls).key not in done]
        if not due:
            report.already_imported += 1
            return
        profile = rows.read_profile(self.db, self.id)
        merged = [importer for importer in due if self._apply(importer, profile)]
        for importer in merged:
            self.db.execute(insert(imports), {**key, "kind": schema_of(importer.cls).key})
        report.imported += bool(merged)
        report.warnings += (Remark(player.place, f"{player.name}: {it}") for it in player.warnings)
        report.capped.update(_as_shown(player.fields_capped))
        if not done:
            report.left_behind.update(_as_shown(_unread(player)))

    def _apply(self, importer: Importer[Any], profile: Profile) -> bool:
        kind = schema_of(importer.cls).key
        try:
            present = value_of(profile.records.get(kind), importer.cls)
            value = importer.merge(self.player, present)
            record = record_of(value)
        except Exception as error:
            reason = f"{self.player.name}'s {kind} data is left as it is: {error}"
            self.report.skipped.append(Remark(self.player.place, reason))
            return False
        if value != present:
            rows.write_record(self.db, self.id, kind, record)
            self.report.changed[kind] += 1
        return True


def _unread(player: ForeignPlayer) -> set[str]:
    return {
        field
        for field, value in player.fields.items()
        if field not in player.fields_read and str(value).replace(".", "").strip("0").isdigit()
    }


def _as_shown(fields: set[str]) -> list[str]:
    """A skill's level and XP count as one field."""
    return sorted({field.partition(".")[0] for field in fields})
