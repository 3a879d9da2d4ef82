"""The copying and deleting of worlds, as far as the host can tell."""

from collections import deque

from mobwright.model.protocol.instances import CopyWanted, DeletionWanted, WorldCopied, WorldDeleted


class Worlds:
    """Carries out the host's requests in their order. A test may make that slow, or fail."""

    def __init__(self) -> None:
        self.copies: list[str] = []
        """The names of the worlds that exist now."""
        self.delay_ticks = 0
        """How much later than on the next tick each request is answered."""
        self.copy_failure: str | None = None
        self.deletion_failure: str | None = None
        self.staged = False
        """A dungeon's bosses do not appear by themselves."""
        self._queue: deque[tuple[int, CopyWanted | DeletionWanted]] = deque()

    def ask(self, request: CopyWanted | DeletionWanted, tick: int) -> None:
        self._queue.append((tick + self.delay_ticks, request))

    def answers(self, tick: int) -> list[WorldCopied | WorldDeleted]:
        answers = []
        while self._queue and self._queue[0][0] <= tick:
            answers.append(self._carry_out(self._queue.popleft()[1]))
        return answers

    def _carry_out(self, request: CopyWanted | DeletionWanted) -> WorldCopied | WorldDeleted:
        world = request.world
        if isinstance(request, CopyWanted):
            if self.copy_failure is None:
                self.copies.append(world)
            return WorldCopied(world, self.copy_failure, self.staged)
        if self.deletion_failure is None and world in self.copies:
            self.copies.remove(world)
        return WorldDeleted(world, self.deletion_failure)
