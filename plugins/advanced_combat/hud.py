"""What a player sees of their health, class and abilities."""

from collections.abc import Callable

import attrs

from mobwright import (
    AbilityCard,
    ActionBar,
    CombatHud,
    CombatHudHidden,
    Damage,
    Game,
    HudCard,
    HudGauge,
    Label,
    Player,
    ResourceGauge,
    Timer,
    hookimpl,
)
from mobwright.plugins.advanced_combat.action_bar import full_line, passing_line
from mobwright.plugins.advanced_combat.clients import Clients
from mobwright.plugins.advanced_combat.keys import WINDOW_TICKS, keys_of
from mobwright.plugins.advanced_combat.progress import Progress
from mobwright.plugins.advanced_combat.roles import Roles
from mobwright.plugins.advanced_combat.settings import ClassSettings

REFRESH_TICKS = 20
NOTICE_TICKS = 40
IDLE_TICKS = 3600
LABEL_KEY = "class"


@attrs.define
class _Screen:
    refresher: Timer | None = None
    prompt: Timer | None = None
    """While the window is open, the timer that takes the prompt down."""
    notice: str | None = None
    notice_until_tick: int = 0
    shown: CombatHud | None = None
    changed_tick: int = 0
    is_drawn: bool = False
    """The client has the graphical HUD up."""
    has_line: bool = False
    label: str | None = None


class Hud:
    def __init__(
        self,
        game: Game,
        settings: ClassSettings,
        progress: Progress,
        roles: Roles,
        clients: Clients,
        resource: Callable[[Player], ResourceGauge | None],
    ) -> None:
        self._game = game
        self._settings = settings
        self._progress = progress
        self._roles = roles
        self._clients = clients
        self._resource = resource
        self._screens: dict[Player, _Screen] = {}
        """Empty for a driver that shows no cosmetics."""

    def notify(self, player: Player, text: str) -> None:
        if screen := self._screens.get(player):
            screen.notice, screen.notice_until_tick = text, self._game.clock.tick + NOTICE_TICKS
            self._draw(player)

    def open_prompt(self, player: Player) -> None:
        if screen := self._screens.get(player):
            if screen.prompt:
                screen.prompt.cancel()
            ticks = WINDOW_TICKS + 1
            screen.prompt = self._game.clock.after(ticks, lambda: self.close_prompt(player))
            self._draw(player)

    def close_prompt(self, player: Player) -> None:
        if (screen := self._screens.get(player)) and screen.prompt:
            screen.prompt.cancel()
            screen.prompt = None
            self._draw(player)

    def _draw(self, player: Player) -> None:
        screen, show = self._screens[player], self._game.display.show
        client, hud = self._clients.of(player), self._compose(player, screen)
        is_up = screen.refresher is not None
        can_draw = self._settings.enable_combat_hud and client.has_hud_pack and not client.bedrock
        changed, was_drawn, screen.is_drawn = (
            hud != screen.shown,
            screen.is_drawn,
            is_up and can_draw,
        )
        if changed:
            screen.shown, screen.changed_tick = hud, self._game.clock.tick
        if screen.is_drawn and (changed or not was_drawn):
            show(hud)
        elif was_drawn and not screen.is_drawn:
            show(CombatHudHidden(player.id))
        line = full_line(hud, self._reminder(player, screen)) if is_up else passing_line(hud)
        line = "" if screen.is_drawn else line
        if line or screen.has_line:
            show(ActionBar(player.id, line))
        screen.has_line = bool(line)

    def _compose(self, player: Player, screen: _Screen) -> CombatHud:
        role, held_key = self._roles.of(player), self._clients.of(player).held_key
        form, pool = role.form, self._resource(player)
        return CombatHud(
            player.id,
            HudGauge("Health", player.health, player.max_health),
            xp=HudGauge(form.name, *self._progress.step(player, form)) if form else None,
            level=role.level,
            resource=HudGauge(pool.name, pool.amount, pool.maximum) if pool else None,
            cards=tuple(
                HudCard(
                    card.id, card.name, card.cost, card.affordable, keys_of(card.slot, held_key)
                )
                for card in self._game.abilities.cards(player)
            ),
            prompting=screen.prompt is not None,
            notice=screen.notice if self._game.clock.tick < screen.notice_until_tick else None,
        )

    def _reminder(self, player: Player, screen: _Screen) -> str | None:
        role = self._roles.of(player)
        if role.form is None or self._game.clock.tick - screen.changed_tick < IDLE_TICKS:
            return None
        controls = "" if self._clients.of(player).bedrock else " &7F, then F, LMB or RMB"
        return f"&6Lv. {role.level} {role.form.name}{controls}"

    @hookimpl(trylast=True)
    def after_player_refresh(self, player: Player) -> None:
        if not self._game.display.cosmetics:
            return
        screen, role = self._screens.setdefault(player, _Screen()), self._roles.of(player)
        label = f"&e{role.form.name} Lv. {role.level}" if role.form else None
        if label != screen.label:
            screen.label = label
            self._game.display.show(Label(player.id, label, LABEL_KEY))
        if role.is_inside and screen.refresher is None:
            screen.refresher = self._game.clock.every(REFRESH_TICKS, lambda: self._draw(player))
            self._draw(player)
            if role.form is None and self._progress.is_loaded(player):
                self.notify(player, "&7No class selected: /em class")
        elif screen.refresher and not role.is_inside:
            screen.refresher.cancel()
            screen.refresher = screen.notice = None
            self._draw(player)

    @hookimpl
    def after_ability_cast(self, player: Player, card: AbilityCard) -> None:
        self.notify(player, f"&a{card.name}")

    @hookimpl
    def after_damage(self, damage: Damage) -> None:
        victim = damage.victim
        if (
            isinstance(victim, Player)
            and victim in self._screens
            and self._screens[victim].is_drawn
        ):
            self._draw(victim)

    @hookimpl(trylast=True)
    def after_player_leave(self, player: Player) -> None:
        screen = self._screens.pop(player, _Screen())
        for timer in filter(None, (screen.refresher, screen.prompt)):
            timer.cancel()
