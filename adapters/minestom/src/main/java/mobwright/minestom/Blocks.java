package mobwright.minestom;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import mobwright.bridge.Bridge;
import mobwright.bridge.Json;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.player.PlayerBlockBreakEvent;
import net.minestom.server.event.player.PlayerBlockInteractEvent;
import net.minestom.server.event.player.PlayerBlockPlaceEvent;
import net.minestom.server.event.player.PlayerStartDiggingEvent;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.utils.block.BlockBreakCalculation;

/** Blocks that players break, place and use, and those that the runtime sets. */
final class Blocks {
    private static final double REACH_BLOCKS = 7;
    /** Minecraft's own allowance for a client that finishes early. */
    private static final double LEAST_SHARE_OF_DIGGING = 0.7;
    private static final int LAG_TICKS = 2;
    private static final int MOST_UNDOABLE = 4096;
    private static final Set<Block> STACKING = Set.of(Block.SUGAR_CANE, Block.CACTUS);

    private record Cell(World world, BlockVec position) {
        Block block() {
            return world.instance.getBlock(position);
        }

        Json event(Guest guest, String type, Block block) {
            return guest.event(type).with("location", world.location(position)).with("material", Formats.name(block.key()));
        }
    }

    private record Dig(BlockVec position, long startTick, int ticks) {}

    private record Undo(Block block, ItemStack refund) {}

    private final Map<Guest, Dig> digs = new HashMap<>();
    private final LinkedHashMap<Cell, Undo> undos = new LinkedHashMap<>();
    private final Map<Cell, Block> beneathTemporary = new HashMap<>();
    private final Worlds worlds;
    private final Bridge bridge;

    Blocks(Worlds worlds, Guests guests, Bridge bridge, Ops ops) {
        this.worlds = worlds;
        this.bridge = bridge;
        guests.on(PlayerStartDiggingEvent.class, (guest, event) -> digs.put(guest,
                new Dig(event.getBlockPosition(), bridge.now(), BlockBreakCalculation.breakTicks(event.getBlock(), guest))));
        guests.on(PlayerBlockBreakEvent.class, this::breakOne);
        guests.on(PlayerBlockPlaceEvent.class, this::place);
        guests.on(PlayerBlockInteractEvent.class, this::use);
        guests.onLeaving(digs::remove);
        guests.onOp("labour_cancelled", "player", this::undo);
        ops.on("block_set", this::set);
    }

    /** For when the runtime that would have taken them away is gone. */
    void endTemporary() {
        beneathTemporary.forEach(this::put);
        beneathTemporary.clear();
    }

    /** Tells them so, if what they gather now could not be kept for the runtime. */
    static boolean mustWait(Guest guest, Bridge bridge) {
        if (bridge.canKeep()) return false;
        guest.sendActionBar(Component.text("Gathering has to wait until progress can be saved again.", NamedTextColor.YELLOW));
        return true;
    }

    private void put(Cell cell, Block block) {
        cell.world.instance.setBlock(cell.position, block);
        noteChange(cell);
    }

    private void noteChange(Cell cell) {
        cell.world.noteChange(cell.position, !beneathTemporary.containsKey(cell));
    }

    private boolean mayChange(Guest guest, Cell cell) {
        return cell.world.allowsBuilding && reaches(guest, cell.position) && !mustWait(guest, bridge);
    }

    private static boolean reaches(Guest guest, BlockVec position) {
        return !guest.isTravelling() && guest.getDistance(position.add(0.5, -guest.getEyeHeight() + 0.5, 0.5)) <= REACH_BLOCKS;
    }

    private boolean hasDug(Guest guest, BlockVec position, Block block) {
        var ticks = BlockBreakCalculation.breakTicks(block, guest);
        return ticks == 0 || (digs.get(guest) instanceof Dig dig && dig.position.equals(position)
                && bridge.now() - dig.startTick + LAG_TICKS >= LEAST_SHARE_OF_DIGGING * Math.min(ticks, dig.ticks));
    }

    private void breakOne(Guest guest, PlayerBlockBreakEvent event) {
        var cell = new Cell(guest.world(), event.getBlockPosition());
        var block = event.getBlock();
        event.setCancelled(!(mayChange(guest, cell) && hasDug(guest, cell.position, block)));
        if (event.isCancelled()) return;
        var tool = guest.getItemInMainHand();
        var age = block.getProperty("age");
        var broken = cell.event(guest, "block_broken", block).with("tool", Items.reported(tool))
                .with("age", age == null ? 0 : Integer.parseInt(age)).with("stacked", topple(cell, block));
        // A later runtime would not know that it was temporary, and would pay for it.
        if (beneathTemporary.containsKey(cell)) bridge.report(broken);
        else bridge.keep(broken);
        remember(cell, new Undo(block, ItemStack.AIR));
        if (block.registry().hardness() > 0 && guest.getGameMode() != GameMode.CREATIVE) guest.setItemInMainHand(Items.used(tool));
    }

    private int topple(Cell foot, Block block) {
        for (var fallen = 0; ; fallen++) {
            var above = new Cell(foot.world, foot.position.add(0, fallen + 1, 0));
            if (!STACKING.contains(block.defaultState()) || !above.block().compare(block)) return fallen;
            put(above, Block.AIR);
        }
    }

    private void place(Guest guest, PlayerBlockPlaceEvent event) {
        var cell = new Cell(guest.world(), event.getBlockPosition());
        var held = guest.getItemInHand(event.getHand());
        event.setCancelled(!(mayChange(guest, cell) && Items.isPlain(held) && !beneathTemporary.containsKey(cell)));
        if (event.isCancelled()) return;
        bridge.keep(cell.event(guest, "block_placed", event.getBlock()));
        remember(cell, new Undo(cell.block(), event.doesConsumeBlock() ? held.withAmount(1) : ItemStack.AIR));
    }

    private void use(Guest guest, PlayerBlockInteractEvent event) {
        if (event.getHand() != PlayerHand.MAIN || event.isBlockingItemUse() || !reaches(guest, event.getBlockPosition())) return;
        var plain = Arrays.stream(guest.getInventory().getItemStacks()).filter(Items::isPlain).map(Items::reported);
        var cell = new Cell(guest.world(), event.getBlockPosition());
        guest.itemsOfferedTick = bridge.now() + 1;
        bridge.report(cell.event(guest, "block_used", event.getBlock()).with("inventory", plain.toList()));
    }

    private void remember(Cell cell, Undo undo) {
        noteChange(cell);
        undos.putLast(cell, undo);
        if (undos.size() > MOST_UNDOABLE) undos.pollFirstEntry();
    }

    private Cell cellOf(Json op) {
        var world = worlds.named(op.part("location"));
        return world == null ? null : new Cell(world, Formats.vec(op.part("location")).asBlockVec());
    }

    private void undo(Guest guest, Json op) {
        if (!(cellOf(op) instanceof Cell cell && undos.remove(cell) instanceof Undo undo)) return;
        put(cell, undo.block);
        if (!undo.refund.isAir()) guest.getInventory().addItemStack(undo.refund);
    }

    private void set(Json op) {
        if (!(cellOf(op) instanceof Cell cell && Formats.block(op) instanceof Block block)) return;
        cell.world.instance.loadChunk(cell.position).join();
        var likeness = op.has("data") ? Block.Comparator.STATE : Block.Comparator.ID;
        if (op.flag("temporary") && cell.world.kind != World.Kind.COPY) {
            beneathTemporary.putIfAbsent(cell, cell.block());
        } else if (beneathTemporary.remove(cell) instanceof Block beneath && beneath.compare(block, likeness)) {
            block = beneath;
        }
        put(cell, block);
    }
}
