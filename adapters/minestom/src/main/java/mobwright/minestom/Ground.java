package mobwright.minestom;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import mobwright.bridge.Json;
import mobwright.journal.Journal;
import mobwright.journal.Table;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.event.entity.EntityItemMergeEvent;
import net.minestom.server.event.item.ItemDropEvent;
import net.minestom.server.event.item.PickupItemEvent;
import net.minestom.server.tag.Tag;

/** Items that players have dropped. Each is a stored row, and also an entity while its chunk is loaded. */
final class Ground {
    private static final Tag<String> ROW = Tag.Transient("mobwright:row");
    private static final int SWEEP_TICKS = 20;
    private static final int LIFE_TICKS = 6000;
    private static final Duration PICKUP_DELAY = Duration.ofSeconds(2);
    private static final double THROW_BLOCKS_A_SECOND = 6;
    private static final double EYES_TO_HAND_BLOCKS = 0.3;
    private static final double VOID_Y = -128;

    private final Table rows;
    private final Map<String, ItemEntity> entities = new HashMap<>();
    private final Journal journal;
    private final Worlds worlds;

    Ground(Journal journal, Path file, Worlds worlds, Guests guests) throws IOException {
        this.journal = journal;
        this.worlds = worlds;
        rows = new Table(journal, file, row -> isWhole(row) ? row.text("id") : null);
        guests.on(ItemDropEvent.class, this::drop);
        MinecraftServer.getGlobalEventHandler()
                .addListener(PickupItemEvent.class, event -> event.setCancelled(!picksUp(event, guests)))
                .addListener(EntityItemMergeEvent.class, this::merge);
    }

    private static boolean isWhole(Json row) {
        return row.has("item") && row.part("item").has("material") && row.has("location") && row.part("location").has("world");
    }

    void tick(long now) {
        if (now % SWEEP_TICKS == 0) rows.all().forEach(this::tend);
    }

    private void tend(Json row) {
        var world = worlds.named(row.part("location"));
        var pos = Formats.pos(row.part("location"));
        var entity = entities.get(row.text("id"));
        if (world == null && row.has("home")) {
            if (entity != null) entity.remove();
            rows.put(row.without("home").with("location", row.part("home")));
        } else if (entity == null || entity.isRemoved()) {
            entities.remove(row.text("id"));
            if (world != null && world.instance.isChunkLoaded(pos)) show(row, world);
        } else if (entity.getAliveTicks() >= LIFE_TICKS || entity.getPosition().y() < VOID_Y) {
            forget(entity);
            entity.remove();
        } else if (!entity.getPosition().sameBlock(pos)) {
            rows.put(row.without().with("location", world.location(entity.getPosition())));
        }
    }

    /** One that lies in a dungeon goes, when that is deleted, to where its owner went in. */
    private void drop(Guest guest, ItemDropEvent event) {
        if (guest.isTravelling() || journal.isStuck()) event.setCancelled(true);
        if (event.isCancelled()) return;
        var world = guest.world();
        var row = new Json().with("id", UUID.randomUUID().toString()).with("item", Items.stored(event.getItemStack()))
                .with("location", world.location(guest.getPosition().add(0, guest.getEyeHeight() - EYES_TO_HAND_BLOCKS, 0)));
        rows.put(world.kind == World.Kind.COPY ? row.with("home", guest.home()) : row);
        var entity = show(row, world);
        entity.setPickupDelay(PICKUP_DELAY);
        entity.setVelocity(guest.getPosition().direction().mul(THROW_BLOCKS_A_SECOND));
    }

    private ItemEntity show(Json row, World world) {
        var entity = new ItemEntity(Items.stack(row.part("item")));
        entity.setTag(ROW, row.text("id"));
        entities.put(row.text("id"), entity);
        entity.setInstance(world.instance, Formats.pos(row.part("location")));
        return entity;
    }

    private boolean picksUp(PickupItemEvent event, Guests guests) {
        var owner = Items.stored(event.getItemStack()).text("owner");
        var taken = event.getLivingEntity() instanceof Guest guest && guests.find(guest.id) == guest
                && guest.getGameMode() != GameMode.SPECTATOR && (owner == null || owner.equals(guest.id))
                && !journal.isStuck() && isLying(event.getItemEntity()) && Inventories.add(guest, event.getItemStack());
        if (taken) forget(event.getItemEntity());
        return taken;
    }

    private void merge(EntityItemMergeEvent event) {
        event.setCancelled(!isLying(event.getEntity()) || !isLying(event.getMerged()));
        if (event.isCancelled()) return;
        rows.put(rows.get(event.getEntity().getTag(ROW)).without().with("item", Items.stored(event.getResult())));
        forget(event.getMerged());
    }

    private boolean isLying(ItemEntity entity) {
        return entities.get(entity.getTag(ROW)) == entity;
    }

    private void forget(ItemEntity entity) {
        entities.remove(entity.getTag(ROW));
        rows.remove(entity.getTag(ROW));
    }
}
