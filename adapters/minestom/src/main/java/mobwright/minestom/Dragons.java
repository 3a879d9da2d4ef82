package mobwright.minestom;

import java.util.function.Supplier;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.Player;
import net.minestom.server.listener.UseEntityListener;
import net.minestom.server.network.packet.client.play.ClientInteractEntityPacket;

/** A client makes up an ender dragon's eight parts, gives them the ids after the dragon's, and hits those. */
final class Dragons {
    private static final int PARTS = 8;

    private Dragons() {}

    static void install() {
        MinecraftServer.getPacketListenerManager().setPlayListener(ClientInteractEntityPacket.class, (packet, player) -> {
            var whole = new ClientInteractEntityPacket(wholeOf(packet.targetId(), player), packet.type(), packet.sneaking());
            UseEntityListener.useEntityListener(whole, player);
        });
    }

    /** It tries again if a joining player has taken one of the ids meanwhile. */
    static Entity withPartsReserved(Supplier<Entity> maker) {
        while (true) {
            var dragon = maker.get();
            var last = 0;
            for (var part = 0; part < PARTS; part++) last = Entity.generateId();
            if (last == dragon.getEntityId() + PARTS) return dragon;
        }
    }

    private static int wholeOf(int id, Player player) {
        for (var part = 1; part <= PARTS && player.getInstance() != null; part++) {
            if (player.getInstance().getEntityById(id - part) instanceof Entity whole && whole.getEntityType() == EntityType.ENDER_DRAGON) {
                return id - part;
            }
        }
        return id;
    }
}
