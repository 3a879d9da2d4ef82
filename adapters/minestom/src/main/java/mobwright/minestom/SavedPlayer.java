package mobwright.minestom;

import java.util.ArrayList;
import java.util.Arrays;
import mobwright.bridge.Json;
import net.minestom.server.entity.GameMode;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.item.ItemStack;

/** What the journal last got of a player, and so what has changed since. */
final class SavedPlayer {
    private static final int CURSOR_SLOT = -1;
    private static final int CURSOR = PlayerInventory.INVENTORY_SIZE;

    private record Status(long lastGrant, double healthShare, GameMode mode, World world) {}

    private final Guest guest;
    private ItemStack[] stacks = new ItemStack[CURSOR + 1];
    private Status status;
    private Json place;

    SavedPlayer(Guest guest) {
        this.guest = guest;
    }

    /** Moving alone is no change until this is called, or every tick would write to the disk. */
    void notePlace() {
        if (!guest.lastingPlace().equals(place)) status = null;
    }

    /** Null if there are none. The first lists every slot. */
    Json takeChanges() {
        var now = Arrays.copyOf(guest.getInventory().getItemStacks(), CURSOR + 1);
        now[CURSOR] = guest.getInventory().getCursorItem();
        var items = new ArrayList<Json>();
        for (var slot = 0; slot < now.length; slot++) {
            if (now[slot] == stacks[slot]) continue;
            items.add(new Json().with("slot", slot == CURSOR ? CURSOR_SLOT : slot).with("item", Items.stored(now[slot])));
        }
        var latest = new Status(guest.lastGrant, guest.healthShare, guest.getGameMode(), guest.world());
        if (items.isEmpty() && latest.equals(status)) return null;
        stacks = now;
        status = latest;
        place = guest.lastingPlace();
        return new Json().with("name", guest.getUsername()).with("last_grant", status.lastGrant).with("home", place)
                .with("game_mode", status.mode.name()).with("health_share", status.healthShare).with("items", items);
    }
}
