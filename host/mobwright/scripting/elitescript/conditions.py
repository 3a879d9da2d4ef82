"""Whether a script or an action runs, and which of its targets it keeps."""

from collections.abc import Sequence

from mobwright.model.rules.work import CONDITION
from mobwright.model.world.entities import Living
from mobwright.model.world.geometry import Location
from mobwright.scripting.actions.changes import AIRS
from mobwright.scripting.elitescript.scope import Scope
from mobwright.scripting.elitescript.specs import Conditions, TargetType


class ConditionCheck:
    """One set of conditions, at one moment."""

    def __init__(self, conditions: Conditions, scope: Scope) -> None:
        self._tests = conditions
        self._scope = scope
        self._target = conditions.target
        self._one_by_one = conditions.target.target_type is TargetType.ACTION_TARGET
        self._tests_places = not (
            conditions.location_is_air is None
            and conditions.is_on_floor is None
            and conditions.is_standing_on_material is None
        )

    def allows_script(self) -> bool:
        entities = self._scope.entities(self._target)
        return self._all_pass(entities) and self._tally_passes(len(entities))

    def allows_action(self) -> bool:
        tests, scope = self._tests, self._scope
        if not tests.blocking:
            about_self = self._target.target_type is TargetType.SELF
            return not about_self or self._life_passes(scope.power.elite)
        if self._one_by_one:
            return self._tally_passes(len(scope.entities(scope.target)))
        return self.allows_script()

    def kept_entities(self, entities: Sequence[Living]) -> Sequence[Living]:
        if self._one_by_one:
            return [entity for entity in entities if self._all_pass((entity,), entity.location)]
        passed = self._tests.blocking or self._all_pass(self._scope.entities(self._target))
        return entities if passed else ()

    def kept_places(self, places: Sequence[Location]) -> Sequence[Location]:
        if self._one_by_one and self._tests_places:
            return [place for place in places if self._places_pass(place)]
        return places if self._tests.blocking or self._places_pass() else ()

    def _all_pass(self, entities: Sequence[Living], at: Location | None = None) -> bool:
        return all(map(self._entity_passes, entities)) and self._places_pass(at)

    def _places_pass(self, at: Location | None = None) -> bool:
        return not self._tests_places or all(
            map(self._place_passes, self._scope.locations(self._target, at))
        )

    def _holds(self, test: str, result: bool) -> bool:
        return result != (test in self._tests.inverted)

    def _life_passes(self, entity: Living) -> bool:
        wanted = self._tests.is_alive
        return wanted is None or self._holds("is_alive", entity.alive == wanted)

    def _entity_passes(self, entity: Living) -> bool:
        self._scope.power.ledger.prepay(CONDITION)
        needed, unwanted, has = self._tests.has_tags, self._tests.does_not_have_tags, entity.tags
        return (
            self._life_passes(entity)
            and (not needed or self._holds("has_tags", has.issuperset(needed)))
            and (not unwanted or self._holds("does_not_have_tags", not has.issuperset(unwanted)))
            and (not self._tests_places or self._place_passes(entity.location))
        )

    def _place_passes(self, at: Location) -> bool:
        self._scope.power.ledger.prepay(CONDITION)
        tests, blocks = self._tests, self._scope.power.game.blocks
        if tests.location_is_air is not None:
            is_air = blocks.material(at) in AIRS
            if not self._holds("location_is_air", is_air == tests.location_is_air):
                return False
        if tests.is_on_floor is not None:
            on_floor = not blocks.is_solid(at) and blocks.is_solid(at.shifted(y=-1))
            if not self._holds("is_on_floor", on_floor == tests.is_on_floor):
                return False
        ground = tests.is_standing_on_material
        return ground is None or self._holds(
            "is_standing_on_material", blocks.material(at.shifted(y=-1)) == ground
        )

    def _tally_passes(self, count: int) -> bool:
        """The tests that are made once, and not for each member of the target."""
        random, chance = self._scope.random, self._tests.random_chance
        most, least = self._tests.target_count_lower_than, self._tests.target_count_greater_than
        return (
            (not most or self._holds("target_count_lower_than", count < most.draw(random)))
            and (not least or self._holds("target_count_greater_than", count > least.draw(random)))
            and (
                not chance or self._holds("random_chance", random.fraction() < chance.draw(random))
            )
        )
