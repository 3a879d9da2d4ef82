package mobwright.minestom;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import mobwright.bridge.Bridge;
import mobwright.bridge.Json;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import net.minestom.server.event.inventory.CreativeInventoryActionEvent;
import net.minestom.server.event.inventory.InventoryPreClickEvent;
import net.minestom.server.event.item.ItemDropEvent;
import net.minestom.server.event.trait.CancellableEvent;
import net.minestom.server.inventory.TransactionOption;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;

/** What enters and leaves inventories: grants, wear and repairs. */
final class Inventories {
    private static final int RETRY_TICKS = 20;

    private final Map<Guest, TreeMap<Long, Json>> offers = new HashMap<>();
    private final Bridge bridge;

    Inventories(Guests guests, Bridge bridge) {
        this.bridge = bridge;
        guests.onOp("grant_offered", "player", this::offer);
        guests.onOp("hand_changed", "player", Inventories::changeHand);
        guests.onOp("item_worn", "player", (guest, op) -> {
            var slot = Items.SLOTS.get(op.text("slot"));
            guest.setEquipment(slot, Items.worn(guest.getEquipment(slot), op.count("durability")));
        });
        guests.on(CreativeInventoryActionEvent.class, (_, event) -> keepStorable(event));
        guests.on(ItemDropEvent.class, this::holdStill);
        guests.on(InventoryPreClickEvent.class, this::holdStill);
        guests.onLeaving(offers::remove);
    }

    /** Takes one plain item of this material, if they have it. */
    static boolean take(Guest guest, Material material) {
        var inventory = guest.getInventory();
        for (var slot = 0; slot < inventory.getSize(); slot++) {
            var stack = inventory.getItemStack(slot);
            if (stack.material() == material && Items.isPlain(stack)) {
                inventory.setItemStack(slot, stack.consume(1));
                return true;
            }
        }
        return false;
    }

    void tick() {
        offers.forEach((guest, waiting) -> {
            var before = guest.lastGrant;
            while (!waiting.isEmpty() && deliver(guest, waiting.firstEntry().getValue())) waiting.pollFirstEntry();
            if (guest.lastGrant != before) bridge.report(guest.event("grant_delivered").with("number", guest.lastGrant));
            if (!waiting.isEmpty() && bridge.now() % RETRY_TICKS == 0) {
                guest.sendActionBar(Component.text("Make room: an item is waiting for you.", NamedTextColor.YELLOW));
            }
        });
        offers.values().removeIf(Map::isEmpty);
    }

    /** Or they could be paid for a repair, and keep its material by throwing that down. */
    private void holdStill(Guest guest, CancellableEvent event) {
        if (bridge.awaits(guest.itemsOfferedTick)) event.setCancelled(true);
    }

    private void offer(Guest guest, Json op) {
        if (op.whole("number") > guest.lastGrant) {
            offers.computeIfAbsent(guest, _ -> new TreeMap<>()).put(op.whole("number"), op);
        }
    }

    private static boolean deliver(Guest guest, Json offer) {
        if (offer.whole("after") != guest.lastGrant || !add(guest, Items.stack(offer.part("item")))) return false;
        guest.lastGrant = offer.whole("number");
        return true;
    }

    /** All of it or none. */
    static boolean add(Guest guest, ItemStack stack) {
        var inventory = guest.getInventory();
        var before = inventory.getItemStacks();
        List<ItemStack> parts = new ArrayList<>();
        for (var left = stack.amount(); left > 0; left -= stack.maxStackSize()) {
            parts.add(stack.withAmount(Math.min(left, stack.maxStackSize())));
        }
        if (!inventory.addItemStack(parts.getFirst(), TransactionOption.DRY_RUN)) return false;
        if (parts.stream().allMatch(inventory::addItemStack)) return true;
        inventory.copyContents(before);
        return false;
    }

    private static void changeHand(Guest guest, Json op) {
        var before = Items.stack(op.part("before"));
        // The runtime has paid for it already, so it is done even if they have changed slots meanwhile.
        var slot = before.equals(guest.getItemInMainHand()) ? guest.getHeldSlot() : List.of(guest.getInventory().getItemStacks()).indexOf(before);
        if (slot >= 0 && (!op.has("material") || take(guest, Items.material(op.text("material"))))) {
            guest.getInventory().setItemStack(slot, Items.stack(op.part("after")));
        }
    }

    /** In creative mode a client makes up any item, and gets as much of it as can be saved. */
    private static void keepStorable(CreativeInventoryActionEvent event) {
        try {
            event.setClickedItem(Items.stack(Items.stored(event.getClickedItem())));
        } catch (RuntimeException unreadable) {
            event.setCancelled(true);
        }
    }
}
