package mobwright.minestom;

import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import mobwright.bridge.Bridge;
import mobwright.bridge.Json;
import net.kyori.adventure.bossbar.BossBar;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.title.Title;
import net.kyori.adventure.util.Ticks;

/** What is written on a player's screen: chat, titles, the action bar and boss bars. */
final class Screens {
    private static final int REFRESH_TICKS = 30;

    private record Held(Component text, long untilTick) {}

    private final Map<Guest, Map<String, BossBar>> bars = new HashMap<>();
    private final Map<Guest, Held> actionBars = new HashMap<>();
    private final Bridge bridge;

    Screens(Guests guests, Bridge bridge, Ops ops) {
        this.bridge = bridge;
        ops.on("message", op -> {
            var readers = op.texts("players");
            for (var guest : guests.all()) {
                if (readers.isEmpty() || readers.contains(guest.id)) guest.sendMessage(Formats.text(op, "text"));
            }
        });
        guests.onOp("title", "player", (guest, op) -> {
            var times = Title.Times.times(span(op, "fade_in_ticks"), span(op, "stay_ticks"), span(op, "fade_out_ticks"));
            guest.showTitle(Title.title(Formats.text(op, "title"), Formats.text(op, "subtitle"), times));
        });
        guests.onOp("action_bar", "player", (guest, op) -> {
            guest.sendActionBar(Formats.text(op, "text"));
            if (op.has("ticks")) actionBars.put(guest, new Held(Formats.text(op, "text"), bridge.now() + op.whole("ticks")));
            else actionBars.remove(guest);
        });
        guests.onOp("boss_bar", "player", this::showBar);
        guests.onOp("boss_bar_hidden", "player", (guest, op) -> {
            if (barsOf(guest).remove(op.text("key")) instanceof BossBar bar) guest.hideBossBar(bar);
        });
        guests.onLeaving(this::clear);
    }

    void clear(Guest guest) {
        barsOf(guest).values().forEach(guest::hideBossBar);
        bars.remove(guest);
        actionBars.remove(guest);
    }

    void tick() {
        actionBars.entrySet().removeIf(entry -> {
            var over = bridge.now() >= entry.getValue().untilTick;
            if (over) entry.getKey().sendActionBar(Component.empty());
            else if (bridge.now() % REFRESH_TICKS == 0) entry.getKey().sendActionBar(entry.getValue().text);
            return over;
        });
    }

    private Map<String, BossBar> barsOf(Guest guest) {
        return bars.computeIfAbsent(guest, _ -> new HashMap<>());
    }

    private void showBar(Guest guest, Json op) {
        var name = Formats.text(op, "text");
        var progress = (float) Math.clamp(op.number("progress"), 0, 1);
        var color = BossBar.Color.NAMES.valueOr(op.text("color").toLowerCase(Locale.ROOT), BossBar.Color.WHITE);
        var overlay = BossBar.Overlay.NAMES.valueOr(op.text("style").replace("SEGMENTED", "notched"), BossBar.Overlay.PROGRESS);
        var bar = barsOf(guest).computeIfAbsent(op.text("key"), _ -> BossBar.bossBar(name, progress, color, overlay));
        guest.showBossBar(bar.name(name).progress(progress).color(color).overlay(overlay));
    }

    private static Duration span(Json op, String field) {
        return Ticks.duration(op.whole(field));
    }
}
