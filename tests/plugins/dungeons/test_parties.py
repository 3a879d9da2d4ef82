import pytest

from tests.plugins.dungeons.crypt import Unanswering, crypt, enter, gather, heard, kill


def names(arena, fighter):
    return [member.name for member in arena.game.matches.party(fighter.player)]


def test_any_member_may_invite_and_invitations_fill_a_party_to_five(arena):
    ana, ben, *_ = gather(arena, 4)
    eve, finn = arena.join("eve"), arena.join("finn")
    ben.command("em party invite eve")
    ben.command("em party invite finn")
    eve.command("em party accept")
    assert names(arena, ana) == ["ana", "ben", "cleo", "dan", "eve"]
    assert finn.command("em party accept") == ["Sorry, you have no invitation."]
    assert ana.command("em party invite finn") == ["Sorry, your party is full."]


@pytest.mark.parametrize(
    ("target", "refusal"),
    [
        ("zed", "no player named zed is online"),
        ("ana", "you cannot invite yourself"),
        ("ben", "ben is already in a party"),
        ("barred", "barred may not join parties"),
        ("asked", "asked has yet to answer an invitation"),
    ],
)
def test_an_invitation_is_refused_with_its_reason(make_arena, target, refusal):
    groups = "groups: {jail: {members: [barred], permissions: [-elitemobs.party]}}"
    arena = make_arena({"mobwright.yml": groups})
    ana, _ = gather(arena, 2)
    arena.join("barred")
    arena.join("asked")
    ana.command("em party invite asked")
    assert refusal in ana.command(f"em party invite {target}")[0]


@pytest.mark.parametrize(("waited", "party"), [(98, ["ana", "ben"]), (99, ["ben"])])
def test_an_invitation_has_expired_at_its_last_moment(make_arena, waited, party):
    arena = make_arena({"Party.yml": "inviteTimeoutSeconds: 5"})
    ana, ben = arena.join("ana"), arena.join("ben")
    ana.command("em party invite ben")
    arena.advance(waited)
    ben.command("em party accept")
    assert names(arena, ben) == party


def test_a_member_who_leaves_takes_their_invitations_along(arena):
    _, ben = gather(arena, 2)
    cleo = arena.join("cleo")
    ben.command("em party invite cleo")
    ben.command("em party leave")
    assert cleo.command("em party accept") == ["Sorry, you have no invitation."]


def test_the_longest_standing_member_succeeds_the_leader_and_a_party_of_one_persists(arena):
    ana, ben, cleo = gather(arena, 3)
    ana.leave()
    assert "ana leaves the party. ben now leads it." in heard(cleo)
    cleo.command("em party leave")
    assert ben.command("em party create") == ["Sorry, you are already in a party."]


def test_parties_last_only_the_session(arena):
    gather(arena, 2)
    arena = arena.restart()
    ana, _ = arena.join("ana"), arena.join("ben")
    assert names(arena, ana) == ["ana"]


def test_the_menu_invites_and_accepts(arena):
    ana, ben = arena.join("ana"), arena.join("ben")
    ana.command("em party menu")
    ana.choose("Invite ben")
    ben.command("em party menu")
    ben.choose("Join ana")
    assert names(arena, ben) == ["ana", "ben"]


def test_nearby_members_are_alive_and_within_128_blocks(arena):
    ana, ben, cleo, dan = gather(arena, 4)
    ben.move_to((128, 0, 0))
    cleo.move_to((128.1, 0, 0))
    kill(arena, dan)
    nearby = arena.game.matches.nearby_party(ana.player, arena.at((0, 0, 0)))
    assert [member.name for member in nearby] == ["ana", "ben"]


def test_a_member_whose_data_has_not_loaded_is_not_nearby(make_arena):
    arena = make_arena(storage=Unanswering())
    ana, _ = gather(arena, 2)
    assert not arena.game.matches.nearby_party(ana.player, ana.player.location)


def test_those_admitted_to_a_dungeon_become_one_party_that_may_pass_five_and_outlives_it(camp):
    arena, party = camp(5, maxPlayerCount=8)
    match = enter(arena, party)
    abe, zoe = arena.join("abe"), arena.join("zoe")
    abe.command("em party invite zoe")
    zoe.command("em party accept")
    abe.command("em dungeon join crypt_1")
    zoe.choose("Ready")
    arena.game.matches.close(match)
    assert names(arena, zoe) == ["ana", "ben", "cleo", "dan", "eve", "abe", "zoe"]


def test_a_party_with_an_outside_member_is_not_the_one_that_a_dungeon_takes(camp):
    arena, (ana,) = camp(1)
    enter(arena, [ana])
    ben, outsider = arena.join("ben"), arena.join("outsider")
    ana.command("em party invite outsider")
    outsider.command("em party accept")
    ben.command("em dungeon join crypt_1")
    assert (names(arena, ben), names(arena, outsider)) == (["ana", "ben"], ["outsider"])


def test_with_parties_off_players_enter_one_by_one(make_arena):
    arena = make_arena(crypt({"Party.yml": "enabled: false"}))
    ana, ben = gather(arena, 2)
    match = enter(arena, [ana])
    ben.command("em dungeon join crypt_1")
    assert "this server has no parties" in heard(ana)
    assert (len(match.roster), names(arena, ana)) == (2, ["ana"])
