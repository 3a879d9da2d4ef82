package mobwright.minestom;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import net.minestom.server.event.player.PlayerPacketEvent;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.client.play.ClientAnimationPacket;
import net.minestom.server.network.packet.client.play.ClientChatMessagePacket;
import net.minestom.server.network.packet.client.play.ClientClickWindowPacket;
import net.minestom.server.network.packet.client.play.ClientHeldItemChangePacket;
import net.minestom.server.network.packet.client.play.ClientInteractEntityPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerBlockPlacementPacket;
import net.minestom.server.network.packet.client.play.ClientTabCompletePacket;
import net.minestom.server.network.packet.client.play.ClientUseItemPacket;
import net.minestom.server.network.packet.server.play.HeldItemChangePacket;

/** How fast a player may type and click. What comes faster is dropped, and they are told. */
final class RateLimits {
    private static final int NOTICE_TICKS = 20;

    enum Kind {
        /** Typed, or chosen in a menu. Operators have no limit. */
        COMMAND(20, 4),
        CHAT(10, 1),
        COMPLETION(40, 20),
        /** A click is two or three packets, and digging sends a swing on every tick. */
        CLICK(120, 80);

        private final int burst;
        private final int perSecond;

        Kind(int burst, int perSecond) {
            this.burst = burst;
            this.perSecond = perSecond;
        }
    }

    private final Map<Guest, Map<Kind, Allowance>> allowances = new HashMap<>();
    private final Set<Guest> refused = new HashSet<>();

    RateLimits(Guests guests) {
        guests.onLeaving(allowances::remove);
        guests.on(PlayerPacketEvent.class, (guest, event) -> {
            if (kindOf(event.getPacket()) instanceof Kind kind && !allows(guest, kind)) event.setCancelled(true);
        });
    }

    boolean allows(Guest guest, Kind kind) {
        if (kind == Kind.COMMAND && guest.operator) return true;
        var allowance = allowances.computeIfAbsent(guest, _ -> new EnumMap<>(Kind.class)).computeIfAbsent(kind, _ -> new Allowance());
        var allowed = allowance.spend(1, kind.perSecond, kind.burst);
        if (!allowed && kind != Kind.COMPLETION) refused.add(guest);
        return allowed;
    }

    /** A client shows its own clicks at once, so it is told what it really holds. */
    void tick(long now) {
        if (now % NOTICE_TICKS != 0) return;
        for (var guest : refused) {
            guest.sendMessage(Component.text("Slow down: some of that was ignored.", NamedTextColor.RED));
            guest.getInventory().update();
            guest.sendPacket(new HeldItemChangePacket(guest.getHeldSlot()));
        }
        refused.clear();
    }

    private static Kind kindOf(ClientPacket packet) {
        return switch (packet) {
            case ClientChatMessagePacket _ -> Kind.CHAT;
            case ClientTabCompletePacket _ -> Kind.COMPLETION;
            case ClientAnimationPacket _, ClientClickWindowPacket _, ClientHeldItemChangePacket _, ClientInteractEntityPacket _,
                    ClientPlayerActionPacket _, ClientPlayerBlockPlacementPacket _, ClientUseItemPacket _ -> Kind.CLICK;
            default -> null;
        };
    }
}
