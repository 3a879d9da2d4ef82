package mobwright.minestom;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import mobwright.bridge.Bridge;
import mobwright.bridge.Json;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.entity.metadata.animal.tameable.TameableAnimalMeta;
import net.minestom.server.event.item.PlayerBeginItemUseEvent;
import net.minestom.server.event.item.PlayerCancelItemUseEvent;
import net.minestom.server.event.item.PlayerFinishItemUseEvent;
import net.minestom.server.event.player.PlayerEntityInteractEvent;
import net.minestom.server.item.ItemAnimation;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.item.component.EnchantmentList;
import net.minestom.server.item.enchant.Enchantment;

/** Items in use: bows, shields, food and a wolf's bone. */
final class Wielding {
    private static final Set<ItemAnimation> DRAWN = Set.of(ItemAnimation.BOW, ItemAnimation.CROSSBOW, ItemAnimation.TRIDENT);
    private static final int LEAST_DRAW_TICKS = 3;
    private static final int BONES_TO_TAME = 3;

    private final Map<Guest, ItemAnimation> using = new HashMap<>();
    private final Map<Guest, Double> eatingFactors = new HashMap<>();
    private final Movement movement;
    private final Bridge bridge;

    Wielding(Guests guests, Movement movement, Bridge bridge) {
        this.movement = movement;
        this.bridge = bridge;
        guests.on(PlayerBeginItemUseEvent.class, this::begin);
        guests.on(PlayerCancelItemUseEvent.class, this::letGo);
        guests.on(PlayerFinishItemUseEvent.class, this::eat);
        guests.on(PlayerEntityInteractEvent.class, this::offerBone);
        guests.onOp("hunger_held", "player", (guest, op) -> eatingFactors.put(guest, op.number("eating_factor")));
        guests.onOp("hunger_released", "player", (guest, _) -> eatingFactors.remove(guest));
        guests.onLeaving(this::release);
    }

    static String slotOf(PlayerHand hand) {
        return hand == PlayerHand.MAIN ? "main_hand" : "off_hand";
    }

    void release(Guest guest) {
        using.remove(guest);
        eatingFactors.remove(guest);
    }

    /** Changing the slot ends a use with no event. */
    void tick() {
        using.entrySet().removeIf(entry -> {
            var guest = entry.getKey();
            if (guest.isUsingItem()) return false;
            bridge.report(DRAWN.contains(entry.getValue()) ? guest.event("draw_stopped") : guest.event("shield_used").with("raised", false));
            return true;
        });
    }

    private void begin(Guest guest, PlayerBeginItemUseEvent event) {
        movement.catchUp(guest);
        if (DRAWN.contains(event.getAnimation()) || event.getAnimation() == ItemAnimation.BLOCK) {
            using.put(guest, event.getAnimation());
            bridge.report(guest.event(DRAWN.contains(event.getAnimation()) ? "draw_started" : "shield_used"));
        } else if (event.getItemStack().has(DataComponents.FOOD)) {
            event.setItemUseDuration(Math.max(1, Math.round(event.getItemUseDuration() * eatingFactors.getOrDefault(guest, 1.0))));
        }
    }

    private void letGo(Guest guest, PlayerCancelItemUseEvent event) {
        var drawn = using.containsKey(guest) && DRAWN.contains(using.get(guest)) && event.getUseDuration() >= LEAST_DRAW_TICKS;
        if (!drawn || bridge.isStalled() || !spendArrow(guest, event.getItemStack())) return;
        using.remove(guest);
        movement.catchUp(guest);
        bridge.report(Json.event("shot").with("by", guest.id).with("hand", slotOf(event.getHand()))
                .with("direction", Formats.json(guest.getPosition().direction())).with("drawn_ticks", event.getUseDuration()));
    }

    private static boolean spendArrow(Guest guest, ItemStack weapon) {
        if (weapon.material() == Material.TRIDENT || guest.getGameMode() == GameMode.CREATIVE) return true;
        return weapon.get(DataComponents.ENCHANTMENTS, EnchantmentList.EMPTY).has(Enchantment.INFINITY)
                ? Arrays.stream(guest.getInventory().getItemStacks()).anyMatch(it -> it.material() == Material.ARROW)
                : Inventories.take(guest, Material.ARROW);
    }

    private void eat(Guest guest, PlayerFinishItemUseEvent event) {
        var food = event.getItemStack();
        if (!food.has(DataComponents.FOOD) || bridge.isStalled()) return;
        guest.setItemInHand(event.getHand(), food.consume(1));
        bridge.report(guest.event("ate").with("food", Formats.name(food.material().key())));
    }

    private void offerBone(Guest guest, PlayerEntityInteractEvent event) {
        var wolf = event.getTarget();
        var bone = guest.getItemInHand(event.getHand());
        var untamed = wolf.getEntityType() == EntityType.WOLF && !((TameableAnimalMeta) wolf.getEntityMeta()).isTamed();
        if (!untamed || bone.material() != Material.BONE || bridge.isStalled()) return;
        guest.setItemInHand(event.getHand(), bone.consume(1));
        if (ThreadLocalRandom.current().nextInt(BONES_TO_TAME) == 0) {
            bridge.report(guest.event("mob_tamed").with("entity", Puppets.idOf(wolf)));
        }
    }
}
