"""Storage that lasts as long as the object does."""

import json
from collections import defaultdict
from collections.abc import Sequence

import attrs

from mobwright.model.persistence import storage
from mobwright.model.persistence.records import LeaderboardRow, Profile, Record
from mobwright.model.protocol.effects import Save
from mobwright.model.protocol.inputs import Input, ProfileLoaded, SaveConfirmed


class MemoryStorage:
    """Storage in memory, for tests. Give the same one to a second `Host` to play a restart."""

    def __init__(self, *, slow: bool = False) -> None:
        self._slow = slow
        self._names: dict[str, str] = {}
        """The name that each player last had. The latest to join is last."""
        self._records: defaultdict[str, dict[str, Record]] = defaultdict(dict)
        self._pages: dict[tuple[str, str], Record | None] = {}
        self._late: list[Input] = []

    def request(self, request: storage.Request) -> Input | None:
        answer = self._answer(request)
        if answer and self._slow:
            self._late.append(answer)
            return None
        return answer

    def answers(self) -> Sequence[Input]:
        late, self._late = self._late, []
        return late

    def _answer(self, request: storage.Request) -> Input | None:
        match request:
            case Save(number, records, pages=pages):
                for player, changed in records.items():
                    self._records[player] |= changed
                for key, written in pages.items():
                    self._pages |= {(key, name): record for name, record in written.items()}
                return SaveConfirmed(number)
            case storage.ProfileWanted(player, name):
                self._names.pop(player, None)
                self._names[player] = name
                return ProfileLoaded(player, self._profile(player))
            case storage.PageWanted(key, name):
                record = self._pages.get((key, name))
                return storage.PageLoaded(key, name, record and _through_json(record))
            case storage.PlayerSought(ticket, sought):
                if bearer := self._bearers().get(sought.casefold()):
                    return storage.PlayerFound(ticket, self._names[bearer], self._profile(bearer))
                return storage.PlayerFound(ticket, None)
            case storage.RankingWanted(ticket, key, board, skip, count):
                return storage.RankingFound(ticket, self._ranking(key, board)[skip : skip + count])
        return None

    def _bearers(self) -> dict[str, str]:
        """A name, in any letter case, belongs to the last who joined with it."""
        return {name.casefold(): player for player, name in self._names.items()}

    def _profile(self, player: str) -> Profile:
        return Profile({key: _through_json(it) for key, it in self._records[player].items()})

    def _ranking(self, key: str, board: str) -> tuple[LeaderboardRow, ...]:
        nameless = self._names.keys() - self._bearers().values()
        standings = (
            LeaderboardRow(player, self._names.get(player, player), records[key].scores[board])
            for player, records in self._records.items()
            if key in records and board in records[key].scores and player not in nameless
        )
        return tuple(sorted(standings, key=lambda it: (-it.score, it.player)))


def _through_json(record: Record) -> Record:
    """So that a test sees what a database would give back."""
    return attrs.evolve(record, data=json.loads(json.dumps(record.data)))
