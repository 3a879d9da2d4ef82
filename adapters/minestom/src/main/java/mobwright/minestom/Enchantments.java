package mobwright.minestom;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.kyori.adventure.key.Key;
import net.minestom.server.MinecraftServer;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.EquipmentSlot;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.attribute.AttributeModifier;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.component.EnchantmentList;
import net.minestom.server.item.enchant.EffectComponent;

/** The enchantments that a client knows only by their attributes, such as Efficiency and Depth Strider. */
final class Enchantments {
    private record Bonus(Attribute attribute, AttributeModifier modifier) {}

    private record Worn(List<ItemStack> gear, Set<Bonus> bonuses) {}

    private final Map<Guest, Worn> worn = new HashMap<>();
    private final Guests guests;

    Enchantments(Guests guests) {
        this.guests = guests;
        guests.onLeaving(worn::remove);
    }

    void tick() {
        for (var guest : guests.all()) {
            var last = worn.getOrDefault(guest, new Worn(List.of(), Set.of()));
            var gear = guest.gear();
            if (gear.equals(last.gear)) continue;
            var bonuses = new HashSet<Bonus>();
            for (var slot : Items.SLOTS.values()) collect(guest.getEquipment(slot), slot, bonuses);
            for (var old : last.bonuses) {
                if (!bonuses.contains(old)) guest.getAttribute(old.attribute).removeModifier(old.modifier);
            }
            for (var bonus : bonuses) {
                if (!last.bonuses.contains(bonus)) guest.getAttribute(bonus.attribute).addModifier(bonus.modifier);
            }
            worn.put(guest, new Worn(gear, bonuses));
        }
    }

    private static void collect(ItemStack stack, EquipmentSlot slot, Set<Bonus> bonuses) {
        if (Items.isWornOut(stack)) return;
        stack.get(DataComponents.ENCHANTMENTS, EnchantmentList.EMPTY).enchantments().forEach((key, level) -> {
            var enchantment = MinecraftServer.getEnchantmentRegistry().get(key);
            if (enchantment.slots().stream().noneMatch(it -> it.contains(slot))) return;
            for (var effect : enchantment.effects().get(EffectComponent.ATTRIBUTES, List.of())) {
                var id = Key.key(effect.id().asString() + "/" + slot.nbtName());
                bonuses.add(new Bonus(effect.attribute(), new AttributeModifier(id, effect.amount().calc(level), effect.operation())));
            }
        });
    }
}
