package mobwright.minestom;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import mobwright.bridge.Json;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.item.ItemStack;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;

/** A player, with where they are as the runtime has it, and what is saved of them. */
final class Guest extends Player {
    final String id = getUuid().toString();
    boolean operator;
    /** The last grant that is in the inventory, saved or not. */
    long lastGrant;
    /** The last one that is in their file. */
    volatile long savedGrant;
    boolean inventoryChanged;

    private World world;
    private Json home;
    private Pos destination;
    private boolean travelling;

    Guest(PlayerConnection connection, GameProfile profile) {
        super(connection, profile);
        setCanPickupItem(true);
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
        var trip = world.instance == getInstance() ? teleport(pos) : setInstance(world.instance, pos);
        trip.whenComplete((_, _) -> MinecraftServer.getSchedulerManager().scheduleNextTick(() -> {
            travelling = false;
            if (destination == pos) destination = null;
            else travel();
        }));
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
                .with("equipment", equipment());
        return new Json().with("player", info).with("last_grant", savedGrant);
    }

    Json saved() {
        List<Json> items = new ArrayList<>();
        var stacks = getInventory().getItemStacks();
        for (var slot = 0; slot < stacks.length; slot++) keep(items, slot, stacks[slot]);
        keep(items, -1, getInventory().getCursorItem());
        return new Json().with("name", getUsername()).with("last_grant", lastGrant).with("home", home())
                .with("game_mode", getGameMode().name()).with("items", items);
    }

    private static void keep(List<Json> items, int slot, ItemStack stack) {
        if (!stack.isAir()) items.add(new Json().with("slot", slot).with("item", Items.stored(stack)));
    }

    void restore(Json saved, Worlds worlds) {
        savedGrant = lastGrant = saved.whole("last_grant");
        var known = saved.has("home") ? worlds.named(saved.part("home")) : null;
        world = known == null ? worlds.hall() : known;
        setRespawnPoint(known == null ? world.spawn : Formats.pos(saved.part("home")));
        if (saved.has("game_mode")) setGameMode(GameMode.valueOf(saved.text("game_mode")));
        for (var entry : saved.parts("items")) {
            var stack = Items.stack(entry.part("item"));
            if (entry.count("slot") >= 0) getInventory().setItemStack(entry.count("slot"), stack);
            else if (!getInventory().addItemStack(stack)) getInventory().setCursorItem(stack);
        }
    }
}
