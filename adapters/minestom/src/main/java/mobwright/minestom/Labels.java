package mobwright.minestom;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import mobwright.bridge.Json;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.JoinConfiguration;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.metadata.display.AbstractDisplayMeta;
import net.minestom.server.entity.metadata.display.TextDisplayMeta;
import net.minestom.server.timer.TaskSchedule;

/** Text that floats: above heads, or at a place for a moment. */
final class Labels {
    private static final int POPUP_TICKS = 25;
    private static final double ABOVE_THE_NAME = 0.6;

    private record Banner(Entity display, Map<String, Component> lines) {}

    private final Map<Entity, Banner> banners = new HashMap<>();

    Labels(Guests guests, Puppets puppets) {
        puppets.onOp("label", this::label);
        guests.onOp("popup", "player", (guest, op) -> {
            var popup = floating(Formats.text(op, "text"));
            popup.updateViewableRule(viewer -> viewer == guest);
            popup.setInstance(guest.getInstance(), Formats.pos(op.part("location")).add(0, 1.5, 0));
            popup.scheduler().buildTask(popup::remove).delay(TaskSchedule.tick(POPUP_TICKS)).schedule();
        });
    }

    static Entity floating(Component text) {
        var display = Puppet.of(EntityType.TEXT_DISPLAY);
        display.editEntityMeta(TextDisplayMeta.class, meta -> {
            meta.setText(text);
            meta.setBillboardRenderConstraints(AbstractDisplayMeta.BillboardConstraints.CENTER);
            meta.setPosRotInterpolationDuration(3);
        });
        return display;
    }

    void removeAll() {
        banners.values().forEach(banner -> banner.display.remove());
        banners.clear();
    }

    void tick() {
        banners.entrySet().removeIf(entry -> {
            var bearer = entry.getKey();
            var banner = entry.getValue();
            if (bearer.isRemoved() || banner.lines.isEmpty() || banner.display.isRemoved()) {
                banner.display.remove();
                return true;
            }
            Puppet.move(banner.display, bearer.getInstance(), above(bearer));
            return false;
        });
    }

    private void label(Entity bearer, Json op) {
        if (op.text("key").isEmpty() && !(bearer instanceof Guest)) {
            bearer.set(DataComponents.CUSTOM_NAME, Formats.text(op, "text"));
            return;
        }
        var banner = banners.computeIfAbsent(bearer, Labels::hoist);
        if (op.has("text")) banner.lines.put(op.text("key"), Formats.text(op, "text"));
        else banner.lines.remove(op.text("key"));
        var text = Component.join(JoinConfiguration.newlines(), banner.lines.values());
        banner.display.editEntityMeta(TextDisplayMeta.class, meta -> meta.setText(text));
    }

    private static Banner hoist(Entity bearer) {
        var display = floating(Component.empty());
        display.updateViewableRule(viewer -> viewer != bearer);
        display.setInstance(bearer.getInstance(), above(bearer));
        return new Banner(display, new TreeMap<>());
    }

    private static Pos above(Entity bearer) {
        return bearer.getPosition().add(0, bearer.getBoundingBox().height() + ABOVE_THE_NAME, 0).withView(0, 0);
    }
}
