package mobwright.minestom;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mobwright.bridge.Json;
import net.kyori.adventure.text.Component;
import net.minestom.server.event.inventory.InventoryPreClickEvent;
import net.minestom.server.inventory.Inventory;
import net.minestom.server.inventory.InventoryType;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;

/** Menus, as chests. */
final class Menus {
    private static final int ROW = 9;
    private static final int PAGE = 5 * ROW;
    private static final List<InventoryType> CHESTS = List.of(
            InventoryType.CHEST_1_ROW, InventoryType.CHEST_2_ROW, InventoryType.CHEST_3_ROW,
            InventoryType.CHEST_4_ROW, InventoryType.CHEST_5_ROW, InventoryType.CHEST_6_ROW);

    private static final class Chest extends Inventory {
        final Map<Integer, Runnable> actions = new HashMap<>();

        Chest(int slots, Component title) {
            super(CHESTS.get(Math.max(0, slots - 1) / ROW), title);
        }

        void put(int slot, ItemStack icon, Runnable action) {
            setItemStack(slot, icon);
            actions.put(slot, action);
        }
    }

    private final Commands commands;

    Menus(Guests guests, Commands commands) {
        this.commands = commands;
        guests.onOp("menu_shown", "player", (guest, op) -> open(guest, op.part("menu"), 0));
        guests.on(InventoryPreClickEvent.class, (guest, event) -> {
            if (!(guest.getOpenInventory() instanceof Chest chest)) return;
            event.setCancelled(true);
            if (event.getInventory() == chest && chest.actions.get(event.getSlot()) instanceof Runnable action) action.run();
        });
    }

    private void open(Guest guest, Json menu, int first) {
        var entries = menu.parts("entries");
        var paged = entries.size() > PAGE + ROW;
        var shown = paged ? entries.subList(first, Math.min(first + PAGE, entries.size())) : entries;
        var chest = new Chest(paged ? PAGE + ROW : shown.size(), Formats.text(menu, "title"));
        for (var slot = 0; slot < shown.size(); slot++) {
            var entry = shown.get(slot);
            chest.put(slot, icon(entry), () -> choose(guest, entry));
        }
        if (first > 0) chest.put(PAGE, arrow("Back"), () -> open(guest, menu, first - PAGE));
        if (paged && first + PAGE < entries.size()) chest.put(PAGE + ROW - 1, arrow("More"), () -> open(guest, menu, first + PAGE));
        guest.openInventory(chest);
    }

    private void choose(Guest guest, Json entry) {
        if (!entry.has("command")) return;
        guest.closeInventory();
        commands.run(guest, entry.text("command"));
    }

    private static ItemStack icon(Json entry) {
        return ItemStack.builder(Items.material(entry.text("icon"))).customName(Items.upright(entry.object().get("label")))
                .lore(Items.lore(entry)).glowing(entry.flag("marked")).hideExtraTooltip().build();
    }

    private static ItemStack arrow(String label) {
        return ItemStack.of(Material.ARROW).withCustomName(Component.text(label));
    }
}
