package mobwright.minestom;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import mobwright.bridge.Bridge;
import mobwright.bridge.Json;
import net.kyori.adventure.sound.Sound;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.entity.metadata.other.FishingHookMeta;
import net.minestom.server.event.player.PlayerUseItemEvent;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.item.enchant.Enchantment;
import net.minestom.server.network.packet.server.play.ParticlePacket;
import net.minestom.server.particle.Particle;
import net.minestom.server.sound.SoundEvent;

/** Minecraft's own fishing, which Minestom lacks. The bobber lands where the player looks. */
final class Angling {
    private static final double CAST_BLOCKS = 16;
    private static final double LINE_BLOCKS = 32;
    private static final int LEAST_WAIT_TICKS = 100;
    private static final int LONGEST_WAIT_TICKS = 600;
    private static final int TICKS_A_LEVEL_OF_LURE = 100;
    private static final int BITE_TICKS = 30;
    private static final List<String> FISH = List.of("COD", "COD", "COD", "COD", "COD", "SALMON", "SALMON", "PUFFERFISH");

    private static final class Line {
        Entity bobber;
        Entity hooked;
        PlayerHand hand;
        long biteTick;
    }

    private final Map<Guest, Line> lines = new HashMap<>();
    private final Bridge bridge;

    Angling(Guests guests, Bridge bridge) {
        this.bridge = bridge;
        guests.on(PlayerUseItemEvent.class, (guest, event) -> {
            if (event.getItemStack().material() != Material.FISHING_ROD) return;
            if (lines.remove(guest) instanceof Line line) reel(guest, line);
            else if (!Blocks.mustWait(guest, bridge)) cast(guest, event.getHand());
        });
    }

    void tick() {
        lines.entrySet().removeIf(entry -> {
            var guest = entry.getKey();
            var line = entry.getValue();
            var snaps = guest.isRemoved() || guest.getItemInHand(line.hand).material() != Material.FISHING_ROD
                    || guest.getInstance() != line.bobber.getInstance() || guest.getDistance(line.bobber) > LINE_BLOCKS;
            if (snaps) line.bobber.remove();
            else if (line.hooked == null) await(guest, line);
            return snaps;
        });
    }

    private void cast(Guest guest, PlayerHand hand) {
        var line = new Line();
        line.hand = hand;
        line.hooked = Controls.aimedAt(guest, CAST_BLOCKS);
        var pos = line.hooked == null ? waterAhead(guest) : line.hooked.getPosition();
        if (pos == null) return;
        line.bobber = Puppet.of(EntityType.FISHING_BOBBER);
        line.bobber.editEntityMeta(FishingHookMeta.class, meta -> {
            meta.setOwnerEntity(guest);
            meta.setHookedEntity(line.hooked);
        });
        line.bobber.setInstance(guest.getInstance(), pos);
        line.biteTick = nextBite(guest.getItemInHand(hand));
        lines.put(guest, line);
    }

    private static Pos waterAhead(Guest guest) {
        var eyes = guest.getPosition().add(0, guest.getEyeHeight(), 0);
        for (var distance = 0.0; distance <= CAST_BLOCKS; distance += 0.25) {
            var point = eyes.add(eyes.direction().mul(distance));
            if (!guest.getInstance().isChunkLoaded(point)) return null;
            var block = guest.getInstance().getBlock(point);
            if (block.compare(Block.WATER)) return point.withY(point.blockY() + 0.9);
            if (block.isSolid()) return null;
        }
        return null;
    }

    private long nextBite(ItemStack rod) {
        var lure = Items.level(rod, Enchantment.LURE);
        var wait = ThreadLocalRandom.current().nextInt(LEAST_WAIT_TICKS, LONGEST_WAIT_TICKS);
        return bridge.now() + Math.max(BITE_TICKS, wait - TICKS_A_LEVEL_OF_LURE * lure);
    }

    private void await(Guest guest, Line line) {
        if (bridge.now() > line.biteTick + BITE_TICKS) line.biteTick = nextBite(guest.getItemInHand(line.hand));
        if (bridge.now() != line.biteTick) return;
        var pos = line.bobber.getPosition();
        line.bobber.sendPacketToViewers(new ParticlePacket(Particle.FISHING, pos, new Vec(0.25, 0, 0.25), 0.2f, 6));
        guest.playSound(Sound.sound(SoundEvent.ENTITY_FISHING_BOBBER_SPLASH, Sound.Source.NEUTRAL, 1, 1));
    }

    private void reel(Guest guest, Line line) {
        line.bobber.remove();
        if (line.hooked != null) {
            var wool = line.hooked.getEntityType() == EntityType.SHEEP ? "WHITE_WOOL" : null;
            bridge.report(guest.event("mob_reeled").with("entity", Puppets.idOf(line.hooked)).with("wool", wool));
        } else if (bridge.now() >= line.biteTick) {
            var fish = FISH.get(ThreadLocalRandom.current().nextInt(FISH.size()));
            bridge.keep(guest.event("fish_caught").with("item", new Json().with("material", fish)));
        } else {
            return;
        }
        guest.setItemInHand(line.hand, Items.used(guest.getItemInHand(line.hand)));
    }
}
