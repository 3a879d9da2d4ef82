package mobwright.minestom;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import mobwright.bridge.Json;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.item.ItemStack;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.packet.server.play.SetCursorItemPacket;
import net.minestom.server.network.packet.server.play.SetPlayerInventorySlotPacket;
import net.minestom.server.network.packet.server.play.SetSlotPacket;
import net.minestom.server.network.packet.server.play.WindowItemsPacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;
import net.minestom.server.potion.Potion;

/** A player, with where they are as the runtime has it, and what is saved of them. */
final class Guest extends Player {
    private static final int TRIP_SECONDS = 30;

    final String id = getUuid().toString();
    /** Done when they have left, and their next login may read their file. */
    final CompletableFuture<Void> released = new CompletableFuture<>();
    volatile boolean hasArrived;
    volatile boolean operator;
    /** The last grant that is in the inventory. */
    long lastGrant;
    /** Of their maximum, as the runtime last told it. */
    double healthShare = 1;
    /** The tick whose answer may use up some of their items, as a repair does. */
    long itemsOfferedTick;

    private final Queue<SendablePacket> held = new ConcurrentLinkedQueue<>();
    private final SavedPlayer saved = new SavedPlayer(this);
    private World world;
    private World hall;
    private Json home;
    private Pos destination;
    private boolean travelling;
    private boolean newcomer;

    Guest(PlayerConnection connection, GameProfile profile) {
        super(connection, profile);
        inventory = new PlayerInventory() {
            @Override
            public void sendPacketToViewers(SendablePacket packet) {
                getViewers().forEach(viewer -> viewer.sendPacket(packet));
            }
        };
    }

    /** What shows them their items waits for {@link #takeHeldPackets}. */
    @Override
    public void sendPacket(SendablePacket packet) {
        switch (packet) {
            case SetSlotPacket _, SetPlayerInventorySlotPacket _, SetCursorItemPacket _, WindowItemsPacket _ -> held.add(packet);
            default -> super.sendPacket(packet);
        }
    }

    /** Returns what sends them. */
    Runnable takeHeldPackets() {
        var packets = Stream.generate(held::poll).takeWhile(Objects::nonNull).toList();
        return () -> packets.forEach(getPlayerConnection()::sendPacket);
    }

    Account account() {
        return new Account(id, getUsername());
    }

    /** The server had no file for them. */
    boolean isNewcomer() {
        return newcomer;
    }

    /** During a teleport, this and {@link #place} are already those of its end. */
    World world() {
        return world;
    }

    Pos place() {
        return destination == null ? getPosition() : destination;
    }

    boolean isTravelling() {
        return destination != null;
    }

    /** Where they last were outside any copied world. */
    Json home() {
        return world.kind == World.Kind.COPY ? home : world.location(place());
    }

    void sendTo(World to, Pos pos) {
        home = home();
        world = to;
        destination = pos;
        if (!travelling) travel();
    }

    /** Minestom's teleports finish out of order, so they are made one after another. */
    private void travel() {
        if (isRemoved()) return;
        var pos = destination;
        travelling = true;
        var dimension = getInstance().getDimensionName();
        var trip = world.instance == getInstance() ? teleport(pos) : setInstance(world.instance, pos);
        // One whose chunks cannot be loaded never ends.
        trip.copy().orTimeout(TRIP_SECONDS, TimeUnit.SECONDS).whenComplete((_, error) -> MinecraftServer.getSchedulerManager().scheduleNextTick(() -> {
            if (error != null) {
                world = hall;
                destination = hall.spawn;
                kick("That world cannot be loaded. Tell the server's operator; you will be back in the hall.");
                return;
            }
            travelling = false;
            if (!dimension.equals(getInstance().getDimensionName())) resendEffects();
            if (destination == pos) destination = null;
            else travel();
        }));
    }

    /** A client forgets them when it changes dimension. */
    private void resendEffects() {
        for (var effect : getActiveEffects()) {
            var potion = effect.potion();
            var left = potion.duration() == Potion.INFINITE_DURATION ? potion.duration() : Math.max(1, potion.duration() - getAliveTicks() + effect.startingTicks());
            new Potion(potion.effect(), potion.amplifier(), (int) left, potion.flags()).sendAddPacket(this);
        }
    }

    List<ItemStack> gear() {
        return Items.SLOTS.values().stream().map(this::getEquipment).toList();
    }

    Json event(String type) {
        return Json.event(type).with("player", id);
    }

    Json equipment() {
        var equipment = new Json();
        new TreeMap<>(Items.SLOTS).forEach((name, slot) -> equipment.with(name, Items.reported(getEquipment(slot))));
        return equipment;
    }

    Json arrival() {
        var info = new Json().with("id", id).with("name", getUsername()).with("operator", operator)
                .with("location", world.location(place())).with("game_mode", getGameMode().name())
                .with("equipment", equipment()).with("health_share", healthShare > 0 ? healthShare : 1);
        return new Json().with("player", info).with("last_grant", lastGrant);
    }

    /** Where they are at their next login. One who left while dead wakes as the dead do. */
    Json lastingPlace() {
        return healthShare > 0 || world.kind == World.Kind.COPY ? home() : hall.location(hall.spawn);
    }

    void savePlace() {
        saved.notePlace();
    }

    Json takeChanges() {
        return saved.takeChanges();
    }

    void restore(Json file, Worlds worlds) {
        hall = worlds.hall();
        newcomer = file.object().isEmpty();
        lastGrant = file.whole("last_grant");
        if (file.number("health_share") > 0) healthShare = Math.min(1, file.number("health_share"));
        var known = file.has("home") ? worlds.named(file.part("home")) : null;
        world = known == null ? hall : known;
        setRespawnPoint(known == null ? world.spawn : Formats.pos(file.part("home")));
        if (file.has("game_mode")) setGameMode(GameMode.valueOf(file.text("game_mode")));
        // From the last slot down, so that the cursor's item finds its room after all the others.
        for (var entry : file.parts("items").stream().sorted(Comparator.comparingInt(it -> -it.count("slot"))).toList()) {
            var stack = Items.stack(entry.part("item"));
            if (entry.count("slot") >= 0) getInventory().setItemStack(entry.count("slot"), stack);
            else if (!getInventory().addItemStack(stack)) getInventory().setCursorItem(stack);
        }
    }
}
