import pytest

CELLAR = {
    "content_packages/cellar.yml": """
        contentType: INSTANCED_DUNGEON
        worldName: cellar
        startLocation: cellar,0.5,64,0.5
        dungeonObjectives: [rat.yml]
    """,
    "custombosses/rat.yml": """
        entityType: SILVERFISH
        isRegionalBoss: true
        instanced: true
        spawnLocations: ["cellar,30.5,64,0.5"]
    """,
}


@pytest.mark.parametrize(("wins", "count"), [(True, 1), (False, 0)])
def test_a_victory_is_counted_and_outlasts_a_restart(make_arena, wins, count):
    arena = make_arena(CELLAR)
    ana = arena.join("ana")
    ana.command("/em dungeon enter cellar")
    arena.advance(70)
    ana.command("/em start")
    arena.advance(70)
    if wins:
        ana.hit(*arena.entities("SILVERFISH"), share=1)
    ana.command("/em quit")
    assert arena.restart().join("ana").command("/veteran") == [f"Dungeons won by ana: {count}"]


def test_the_command_takes_another_player(arena, veteran):
    veteran(arena, 3)
    assert arena.join("ben").command("/veteran ana") == ["Dungeons won by ana: 3"]
