"""The tree of chat commands: running, completing and explaining them."""

from collections.abc import Iterator, Sequence

import attrs

from mobwright.game import Game
from mobwright.hosting.arguments import Signature, signature_of
from mobwright.hosting.faults import Guard, PluginError
from mobwright.model.commands import Command, Menu, MenuEntry, Reply, Sender
from mobwright.model.config.diagnostics import nearest
from mobwright.model.limits import RefusedError
from mobwright.model.text import literal
from mobwright.model.world.entities import Player

MAX_LINE_CHARACTERS = 256
"""As in Minecraft's chat box."""

Path = tuple[str, ...]


@attrs.frozen
class Leaf(Signature):
    plugin: str
    command: Command

    @property
    def usage(self) -> str:
        return " ".join((f"/{self.command.path}", *map(str, self.arguments)))


class CommandTree:
    def __init__(self, game: Game, guard: Guard, open_permissions: set[str]) -> None:
        self.open_permissions = open_permissions
        """Those that every player holds by default."""
        self._game, self._display = game, game.display
        self._guard = guard
        self._leaves: dict[Path, Leaf] = {}

    def add(self, plugin: str, command: Command) -> None:
        path, signature = tuple(command.path.casefold().split()), signature_of(command.function)
        if not path or path[0].startswith("/"):
            raise PluginError(f"write a command's path as in 'em skill set', not {command.path!r}")
        if other := self._leaves.get(path):
            fix = "give one of the two another path, or disable one plugin"
            raise PluginError(f"/{command.path} is taken by {other.plugin}; {fix}")
        if unknown := command.choices.keys() - {it.name for it in signature.arguments}:
            raise PluginError(f"/{command.path} has choices for {min(unknown)!r}, but no such word")
        arguments = tuple(
            it.among(command.choices[it.name]) if it.name in command.choices else it
            for it in signature.arguments
        )
        self._leaves[path] = Leaf(
            signature.players_only, arguments, signature.help, plugin, command
        )
        if command.for_everyone and command.permission:
            self.open_permissions.add(command.permission)

    @property
    def leaves(self) -> list[Leaf]:
        return [leaf for _, leaf in sorted(self._leaves.items())]

    @property
    def roots(self) -> list[str]:
        """The first word of every command."""
        return sorted({path[0] for path in self._leaves})

    def run(self, player: Player | None, line: str) -> None:
        sender = Sender(player, lambda text: self._display.answer(player, text))
        if len(line) > MAX_LINE_CHARACTERS:
            self._display.refuse(player, f"a command has at most {MAX_LINE_CHARACTERS} characters")
            return
        words = line.strip().removeprefix("/").split()
        branch = self._branch(words)
        leaf, rest = self._leaves.get(branch), words[len(branch) :]
        if leaf is None or (rest and not leaf.arguments and self._below(branch)):
            self._suggest(player, branch, rest)
        elif not self._may_use(player, leaf):
            self._display.refuse(player, self._why_not(player, leaf))
        elif self._guard.run(leaf.plugin, leaf.usage, self._call, sender, leaf, rest) is None:
            self._display.refuse(player, "that command failed; the server's log has the cause")

    def _call(self, sender: Sender, leaf: Leaf, words: Sequence[str]) -> bool:
        player = sender.player
        try:
            values = self._read(leaf, words)
        except RefusedError as refusal:
            self._display.refuse(player, str(refusal))
            self._display.answer(player, f"&7Usage: {literal(leaf.usage)}")
            return True
        try:
            self._reply(
                player, leaf.command.function(player if leaf.players_only else sender, *values)
            )
        except RefusedError as refusal:
            self._display.refuse(player, str(refusal))
        return True

    def _read(self, leaf: Leaf, words: Sequence[str]) -> list[object]:
        if len(words) > len(leaf.arguments):
            raise RefusedError(f"{words[len(leaf.arguments)]} is one word too many")
        values = [
            it.read(self._game, word) for it, word in zip(leaf.arguments, words, strict=False)
        ]
        for missing in leaf.arguments[len(words) :]:
            if not missing.optional:
                raise RefusedError(f"the {missing.label} is missing")
        return values

    def complete(self, player: Player | None, line: str) -> list[str]:
        """The words that could stand for the last of `line`, which may be empty."""
        words = line[:MAX_LINE_CHARACTERS].lstrip().removeprefix("/").split()
        begun = words.pop() if words and not line[-1].isspace() else ""
        branch = self._branch(words)
        leaf, place = self._leaves.get(branch), len(words) - len(branch)
        offered = set() if place else self._next_words(player, branch)
        if leaf and place < len(leaf.arguments) and self._may_use(player, leaf):
            options = leaf.arguments[place].options or (lambda _: {})
            offered.update(self._guard.run(leaf.plugin, leaf.usage, options, self._game) or ())
        return sorted(word for word in offered if word.casefold().startswith(begun.casefold()))

    def help(self, player: Player | None, branch: Path = ()) -> Iterator[str]:
        """A line for each command under `branch` that they may use."""
        for path, leaf in sorted(self._leaves.items()):
            if path[: len(branch)] == branch and self._may_use(player, leaf):
                yield f"&e{literal(leaf.usage)} &7{literal(leaf.help)}".rstrip()

    def menu_entries(self, player: Player) -> Iterator[MenuEntry]:
        for leaf in self.leaves:
            if (entry := leaf.command.menu) and self._may_use(player, leaf):
                lore = entry.lore or (f"&7{leaf.help}",)
                yield attrs.evolve(entry, command=entry.command or leaf.command.path, lore=lore)

    def _branch(self, words: Sequence[str]) -> Path:
        """As many of the first words as lead into the tree."""
        branch: Path = ()
        for word in words:
            longer = (*branch, word.casefold())
            if longer not in self._leaves and not self._below(longer):
                break
            branch = longer
        return branch

    def _below(self, branch: Path) -> list[Leaf]:
        depth = len(branch)
        return [it for path, it in self._leaves.items() if path[:depth] == branch and path[depth:]]

    def _next_words(self, player: Player | None, branch: Path) -> set[str]:
        usable = (leaf for leaf in self._below(branch) if self._may_use(player, leaf))
        return {leaf.command.path.split()[len(branch)] for leaf in usable}

    def _suggest(self, player: Player | None, branch: Path, rest: Sequence[str]) -> None:
        if rest:
            near = nearest(rest[0], self._next_words(player, branch))
            hint = f"did you mean /{' '.join((*branch, near))}?" if near else "/em help lists them"
            self._display.refuse(
                player, f"there is no command /{' '.join((*branch, rest[0]))}; {hint}"
            )
        elif lines := list(self.help(player, branch)):
            self._reply(player, lines)
        else:
            self._display.refuse(player, self._why_not(player, self._below(branch)[0]))

    def _may_use(self, player: Player | None, leaf: Leaf) -> bool:
        if player is None:
            return not leaf.players_only
        permission = leaf.command.permission
        return permission is None or self._game.players.has_permission(player, permission)

    def _why_not(self, player: Player | None, leaf: Leaf) -> str:
        if player is None:
            return f"only a player can use /{leaf.command.path}"
        return f"you lack the permission {leaf.command.permission}"

    def _reply(self, player: Player | None, reply: Reply) -> None:
        if isinstance(reply, Menu) and player:
            self._display.menu(player, reply)
            return
        if isinstance(reply, Menu):
            reply = [reply.title, *(entry.label for entry in reply.entries)]
        for text in [reply] if isinstance(reply, str) else reply or ():
            self._display.answer(player, text)
