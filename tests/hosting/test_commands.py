import enum
from typing import Annotated

import pytest

from mobwright import (
    Between,
    Command,
    CommandTyped,
    Content,
    Host,
    Menu,
    MenuEntry,
    Player,
    PluginFault,
    RefusedError,
    Sender,
    hookimpl,
    literal,
    unstyled,
)
from tests.packs import boss, pack

AWKWARD_WORDS = ["O'Neil\"", "100%s", "&cred", "§kx", "<red>x", "[red]x", "x';DROP--", "$player"]


class Dye(enum.StrEnum):
    RED = "red"
    BLUE = "blue"


class Shop:
    @hookimpl
    def chat_commands(self):
        stall = MenuEntry("&aStall")
        return [
            Command("shop buy", self.buy, "shop.buy", for_everyone=True),
            Command("shop gift", self.gift, "shop.admin.gift"),
            Command("shop echo", self.echo),
            Command("shop stall", self.stall, menu=stall),
            Command("shop visit", self.echo, choices={"word": lambda: ["Market", "Mill"]}),
        ]

    def buy(self, player: Player, dye: Dye, amount: Annotated[int, Between(1, 64)] = 1):
        """Buys dye."""
        if amount == 13:
            raise RefusedError("that is unlucky")
        return f"{amount} {dye.value}"

    def gift(self, sender: Sender, player: Player, price: float, wrapped: bool = False):
        return f"{player.chat_name} {price} {wrapped}"

    def echo(self, sender: Sender, word: str):
        return literal(word)

    def stall(self, player: Player):
        return Menu("Stall", [MenuEntry("&9Blue", "shop buy blue 2")])


@pytest.fixture
def shop(make_arena):
    def make(settings="", plugins=()):
        return make_arena({"mobwright.yml": settings}, plugins=[Shop, *plugins])

    return make


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("/shop buy red", "1 red"),
        ("  SHOP  Buy BLUE 64 ", "64 blue"),
        ("shop gift ANA 2.5 TRUE", "ana 2.5 True"),
        ("shop visit mill", "Mill"),
        ("shop buy red 13", "Sorry, that is unlucky."),
    ],
)
def test_words_are_read_by_their_annotations(shop, line, answer):
    assert shop().join("ana", operator=True).command(line) == [answer]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("shop buy", "the dye is missing"),
        ("shop buy green", "there is no dye named green; choose from red, blue"),
        ("shop buy red 65", "the amount must be a whole number from 1 to 64, not 65"),
        ("shop buy red 1.5", "the amount must be a whole number from 1 to 64, not 1.5"),
        ("shop buy red 1 now", "now is one word too many"),
    ],
)
def test_a_wrong_word_is_named_and_the_usage_shown(shop, line, reason):
    told = shop().join("ana").command(line)
    assert told == [f"Sorry, {reason}.", "Usage: /shop buy <dye> [amount]"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("shop byu red", "did you mean /shop buy?"),
        ("shop gift anna 1", "no player named anna is online"),
        ("shop gift ana nan", "the price must be a number"),
        ("shop echo " + "x" * 300, "at most 256 characters"),
    ],
)
def test_other_slips_are_explained(shop, line, words):
    assert words in shop().join("ana", operator=True).command(line)[0]


def test_the_console_may_use_all_but_the_commands_for_players(shop):
    arena = shop()
    arena.join("ana")
    assert arena.command("shop gift ana 1") == ["ana 1.0 False"]
    assert "only a player can use /shop buy" in arena.command("shop buy red")[0]


def test_help_and_completion_offer_only_what_the_player_may_use(shop):
    arena = shop()
    ana, ben = arena.join("ana"), arena.join("ben", operator=True)
    assert ana.command("shop")[0] == "/shop buy <dye> [amount] Buys dye."
    assert not any("gift" in line for line in ana.command("shop") + ana.command("em help"))
    lines = ["/sho", "shop ", "shop buy B", "shop gift ", "shop visit mi"]
    assert [arena.host.complete(ana.player, line) for line in lines] == [
        ["shop"],
        ["buy", "echo", "stall", "visit"],
        ["blue"],
        [],
        ["Mill"],
    ]
    assert arena.host.complete(ben.player, "shop gift ") == ["ana", "ben"]


def test_a_menu_entry_runs_its_command(shop):
    ana = shop().join("ana")
    ana.command("em")
    ana.choose("Stall")
    assert ana.choose("Blue") == ["2 blue"]


@pytest.mark.parametrize(
    ("groups", "may_buy", "may_gift"),
    [
        ("{}", True, False),
        ("{staff: {members: [ANA], permissions: [shop.admin.*]}}", True, True),
        ("{staff: {members: [ben], permissions: ['*']}}", True, False),
        ("{default: {permissions: [-shop.buy]}}", False, False),
        ("{default: {permissions: [shop.*, -shop.admin.gift]}}", True, False),
        ("{default: {permissions: [-shop.*]}, a: {members: [ana], permissions: [shop.*]}}", 1, 1),
    ],
)
def test_permissions_come_from_groups(shop, groups, may_buy, may_gift):
    ana = shop(f"groups: {groups}").join("ana")
    answers = ana.command("shop buy red") + ana.command("shop gift ana 1")
    assert answers == [
        "1 red" if may_buy else "Sorry, you lack the permission shop.buy.",
        "ana 1.0 False" if may_gift else "Sorry, you lack the permission shop.admin.gift.",
    ]


def test_a_plugin_that_answers_outranks_the_groups(shop):
    class Ranks:
        @hookimpl
        def has_permission(self, player, permission):
            return False if permission == "shop.admin.gift" else None

    ana = shop(plugins=[Ranks]).join("ana", operator=True)
    assert "you lack" in ana.command("shop gift ana 1")[0]
    assert ana.command("shop buy red") == ["1 red"]


@pytest.mark.parametrize("word", AWKWARD_WORDS)
@pytest.mark.parametrize("line", ["shop buy {}", "{}", "em skill check {}", "em money add {} 1"])
def test_a_name_or_word_stays_text_in_chat(shop, word, line):
    arena = shop()
    player = arena.join(word, operator=True)
    player.command(line.format(word))
    assert any(word in unstyled(line) for line in player.messages)


def test_a_command_that_raises_is_blamed_on_its_plugin():
    class Careless:
        @hookimpl
        def chat_commands(self):
            return [Command("oops", self.oops)]

        def oops(self, sender: Sender):
            return 1 / 0

    effects = Host(Content.bundled(), plugins=[Careless]).step([CommandTyped(None, "oops")])
    (fault,) = (effect for effect in effects if isinstance(effect, PluginFault))
    assert (fault.hook, "ZeroDivisionError" in fault.error) == ("/oops", True)


def test_a_command_that_is_taken_is_refused_with_its_owner():
    class Rival(Shop):
        @hookimpl
        def chat_commands(self):
            return [Command("EM reload", self.echo), Command("mine", self.echo)]

    host = Host(Content.bundled(), plugins=[Rival])
    (fault,) = (effect for effect in host.take_effects() if isinstance(effect, PluginFault))
    assert "/EM reload is taken by" in fault.error
    assert host.complete(None, "mine") == ["mine"]


def test_an_administrator_spawns_a_boss_and_gives_an_item(make_arena):
    arena = make_arena(pack({"customitems/rake.yml": "material: IRON_HOE"}))
    ana = arena.join("ana", operator=True)
    assert ana.command("em spawn boss boss 7") == ["Spawned boss.yml at level 7."]
    ana.command("em loot give ana rake")
    assert (arena.entities("ZOMBIE")[0].level, ana.loot[0].material) == (7, "IRON_HOE")


def test_reload_reads_the_folder_again_and_reports_its_errors(make_arena, folder):
    data = folder(pack())
    arena = make_arena(data)
    folder({"custombosses/new.yml": boss(), "custombosses/broken.yml": "a: b: c"})
    told = arena.join("ana", operator=True).command("em reload")
    assert (told[0].split(":")[:2], told[1]) == (
        ["custombosses/broken.yml", "1"],
        "Reloaded. Errors: 1.",
    )
    assert arena.spawn("new").level == 25
