package mobwright.minestom;

import com.google.gson.JsonElement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import mobwright.bridge.Json;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import net.kyori.adventure.text.format.TextDecoration;
import net.minestom.server.MinecraftServer;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.EquipmentSlot;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.item.component.EnchantmentList;
import net.minestom.server.item.component.Food;
import net.minestom.server.item.enchant.Enchantment;
import net.minestom.server.registry.RegistryKey;
import net.minestom.server.tag.Tag;

/**
 * Items, both ways. A stack carries the runtime's own description in a tag, so nothing is lost
 * that this adapter does not understand. Only the amount and the wear change here.
 */
final class Items {
    static final Map<String, EquipmentSlot> SLOTS = Map.of(
            "main_hand", EquipmentSlot.MAIN_HAND, "off_hand", EquipmentSlot.OFF_HAND,
            "helmet", EquipmentSlot.HELMET, "chestplate", EquipmentSlot.CHESTPLATE,
            "leggings", EquipmentSlot.LEGGINGS, "boots", EquipmentSlot.BOOTS);

    private static final Tag<String> DESCRIPTION = Tag.String("mobwright");
    private static final Set<String> FIELDS_OF_PLAIN_ITEMS = Set.of("material", "shown", "max_wear");

    private Items() {}

    static Material material(String name) {
        return Material.fromKey(Formats.key(name)) instanceof Material known ? known : Material.PAPER;
    }

    static ItemStack stack(Json item) {
        if (item == null) return ItemStack.AIR;
        var material = material(item.text("material"));
        var stack = ItemStack.builder(material).amount(Math.max(1, item.count("amount")));
        var lasting = item.without("amount", "wear", "worn_out");
        var known = Formats.name(material.key()).equals(item.text("material"));
        if (!known || !FIELDS_OF_PLAIN_ITEMS.containsAll(lasting.object().keySet())) {
            stack.set(DESCRIPTION, lasting.toString());
            decorate(stack, item);
        }
        if (item.has("wear")) stack.set(DataComponents.DAMAGE, item.count("wear"));
        // Nobody goes hungry here, and a client would not let the sated eat.
        if (material.prototype().get(DataComponents.FOOD) instanceof Food food) {
            stack.set(DataComponents.FOOD, new Food(food.nutrition(), food.saturationModifier(), true));
        }
        return stack.build();
    }

    private static void decorate(ItemStack.Builder stack, Json item) {
        if (item.part("shown") instanceof Json shown) {
            if (shown.has("name")) stack.customName(upright(shown.object().get("name")));
            stack.lore(lore(shown));
        }
        if (item.flag("unbreakable")) stack.set(DataComponents.UNBREAKABLE);
        if (!(item.part("enchantments") instanceof Json levels)) return;
        var enchantments = new HashMap<RegistryKey<Enchantment>, Integer>();
        for (var name : levels.object().keySet()) {
            var key = MinecraftServer.getEnchantmentRegistry().getKey(Formats.key(name));
            if (key != null) enchantments.put(key, Math.clamp(levels.whole(name), 1, 255));
        }
        stack.set(DataComponents.ENCHANTMENTS, new EnchantmentList(enchantments));
    }

    static Component upright(JsonElement text) {
        return Formats.text(text).decorationIfAbsent(TextDecoration.ITALIC, TextDecoration.State.FALSE);
    }

    static List<Component> lore(Json holder) {
        return holder.list("lore").stream().map(line -> upright(line).colorIfAbsent(NamedTextColor.GRAY)).toList();
    }

    /** All that {@link #stack} needs to make it again; null for air. */
    static Json stored(ItemStack stack) {
        if (stack.isAir()) return null;
        var item = stack.getTag(DESCRIPTION) instanceof String description
                ? Json.parse(description)
                : new Json().with("material", Formats.name(stack.material().key()));
        if (stack.amount() > 1) item.with("amount", stack.amount());
        if (wear(stack) > 0) item.with("wear", wear(stack)).with("worn_out", isWornOut(stack));
        return item;
    }

    static Json reported(ItemStack stack) {
        return stack.isAir() ? null : stored(stack).without("shown", "max_wear");
    }

    static boolean isPlain(ItemStack stack) {
        return !stack.isAir() && !stack.hasTag(DESCRIPTION);
    }

    static boolean isGlider(ItemStack stack) {
        return stack.has(DataComponents.GLIDER);
    }

    static boolean isWornOut(ItemStack stack) {
        return wear(stack) > 0 && pointsLeft(stack) <= 1;
    }

    static int level(ItemStack stack, RegistryKey<Enchantment> enchantment) {
        return stack.get(DataComponents.ENCHANTMENTS, EnchantmentList.EMPTY).level(enchantment);
    }

    /** After one use, which Unbreaking n makes free n times in n + 1. */
    static ItemStack used(ItemStack stack) {
        return ThreadLocalRandom.current().nextInt(level(stack, Enchantment.UNBREAKING) + 1) == 0 ? worn(stack, 1) : stack;
    }

    /** An elite item stops at its last point; any other breaks. */
    static ItemStack worn(ItemStack stack, int points) {
        if (!stack.has(DataComponents.MAX_DAMAGE) || stack.has(DataComponents.UNBREAKABLE)) return stack;
        if (points >= pointsLeft(stack) && !stored(stack).has("level")) return ItemStack.AIR;
        return stack.with(DataComponents.DAMAGE, wear(stack) + Math.min(points, pointsLeft(stack) - 1));
    }

    private static int wear(ItemStack stack) {
        return stack.get(DataComponents.DAMAGE, 0);
    }

    private static int pointsLeft(ItemStack stack) {
        return stack.get(DataComponents.MAX_DAMAGE, Integer.MAX_VALUE) - wear(stack);
    }
}
