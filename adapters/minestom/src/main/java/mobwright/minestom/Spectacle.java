package mobwright.minestom;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import mobwright.bridge.Json;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.sound.Sound;
import net.minestom.server.color.Color;
import net.minestom.server.coordinate.Point;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.packet.server.play.BlockChangePacket;
import net.minestom.server.network.packet.server.play.ParticlePacket;
import net.minestom.server.particle.Particle;
import net.minestom.server.sound.SoundEvent;
import net.minestom.server.utils.PacketSendingUtils;

/** Particles, sounds, and blocks that only seem to be there. */
final class Spectacle {
    private static final double SIGHT_BLOCKS = 48;
    private static final int MOST_PARTICLE_PACKETS_A_TICK = 4000;
    private static final int TRAVEL_TICKS = 20;

    private final Map<String, Key> soundsByBukkitName = new HashMap<>();
    private final Worlds worlds;
    private final Guests guests;
    private int particlePackets;

    Spectacle(Worlds worlds, Guests guests, Ops ops) {
        this.worlds = worlds;
        this.guests = guests;
        for (var sound : SoundEvent.values()) {
            soundsByBukkitName.put(Formats.name(sound.key()).replace('.', '_'), sound.key());
        }
        ops.on("particles", this::scatter);
        ops.on("sound", this::play);
        guests.onOp("block_shown", "player", Spectacle::showBlock);
    }

    void tick() {
        particlePackets = 0;
    }

    private List<Player> near(Json location) {
        if (!(worlds.named(location) instanceof World world)) return List.of();
        Point point = Formats.vec(location);
        return world.instance.getPlayers().stream().filter(it -> it.getDistance(point) <= SIGHT_BLOCKS).toList();
    }

    private void scatter(Json op) {
        var locations = op.parts("locations");
        var directions = op.parts("directions");
        if (locations.isEmpty() || !(Particle.fromKey(Formats.key(op.text("particle"))) instanceof Particle plain)) return;
        var particle = coloured(plain, op);
        var viewers = near(locations.get(locations.size() / 2));
        for (var i = 0; i < locations.size() && !viewers.isEmpty(); i++) {
            if (++particlePackets > MOST_PARTICLE_PACKETS_A_TICK) return;
            var spread = Formats.vec(directions.isEmpty() ? op.part("spread") : directions.get(i));
            var point = Formats.vec(locations.get(i));
            // Any of them may be a warning, so they are shown at any distance and on the setting "Minimal".
            PacketSendingUtils.sendGroupedPacket(viewers, new ParticlePacket(
                    withData(particle, point), true, true, point, spread, (float) op.number("speed"), op.count("count")));
        }
    }

    /** By Minestom's defaults, one disconnects every client in range, and two fly to the world's origin. */
    private static Particle withData(Particle particle, Point point) {
        return switch (particle) {
            case Particle.Item item -> item.withItem(ItemStack.of(Material.STONE));
            case Particle.Vibration vibration -> vibration.withSourceBlockPosition(point, TRAVEL_TICKS);
            case Particle.Trail trail -> trail.withProperties(point, trail.color(), TRAVEL_TICKS);
            default -> particle;
        };
    }

    private static Particle coloured(Particle particle, Json op) {
        var colors = op.list("colors").stream().map(Json::counts).map(it -> new Color(it[0], it[1], it[2])).toList();
        if (colors.isEmpty()) return particle;
        return switch (particle) {
            case Particle.Dust dust -> dust.withColor(colors.getFirst());
            case Particle.DustColorTransition dust -> dust.withProperties(colors.getFirst(), colors.getLast(), 1);
            case Particle.Trail trail -> trail.withColor(colors.getFirst());
            case Particle.EntityEffect effect -> effect.withColor(colors.getFirst());
            default -> particle;
        };
    }

    private void play(Json op) {
        var name = op.text("sound");
        var key = soundsByBukkitName.getOrDefault(name.toUpperCase(Locale.ROOT), Formats.key(name));
        var sound = Sound.sound(key, Sound.Source.HOSTILE, (float) op.number("volume"), (float) op.number("pitch"));
        var only = guests.find(op.text("player"));
        for (var listener : near(op.part("location"))) {
            if (!op.has("player") || listener == only) listener.playSound(sound, Formats.vec(op.part("location")));
        }
    }

    private static void showBlock(Guest guest, Json op) {
        var point = Formats.vec(op.part("location"));
        if (!guest.getInstance().isChunkLoaded(point)) return;
        var block = op.has("material") ? Block.fromKey(Formats.key(op.text("material"))) : guest.getInstance().getBlock(point);
        if (block != null) guest.sendPacket(new BlockChangePacket(point, block));
    }
}
