package mobwright.minestom;

import mobwright.bridge.Json;
import net.minestom.server.MinecraftServer;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityStatuses;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.entity.metadata.AgeableMobMeta;
import net.minestom.server.entity.metadata.animal.SheepMeta;
import net.minestom.server.entity.metadata.animal.tameable.TameableAnimalMeta;
import net.minestom.server.entity.metadata.item.ItemEntityMeta;
import net.minestom.server.entity.metadata.monster.zombie.ZombieMeta;
import net.minestom.server.entity.metadata.other.FallingBlockMeta;
import net.minestom.server.entity.metadata.other.SlimeMeta;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.network.packet.server.play.DamageEventPacket;
import net.minestom.server.potion.Potion;
import net.minestom.server.potion.PotionEffect;

/** How entities look: gear, size, flinches, flames and potions. */
final class Looks {
    private static final String BURNING = "BURNING";

    private final Puppets puppets;

    Looks(Puppets puppets) {
        this.puppets = puppets;
        puppets.onOp("appearance", (entity, op) -> apply(entity, op.part("traits")));
        puppets.onOp("equipment_set", Looks::equip);
        puppets.onOp("damaged", this::flinch);
        puppets.onOp("status_applied", (entity, op) -> setStatus(entity, op, true));
        puppets.onOp("status_ended", (entity, op) -> setStatus(entity, op, false));
        puppets.onOp("died", (entity, _) -> {
            if (!(entity instanceof Guest)) entity.triggerStatus((byte) EntityStatuses.LivingEntity.PLAY_DEATH_SOUND);
        });
        puppets.onOp("level_changed", (entity, op) -> entity.set(DataComponents.CUSTOM_NAME, Formats.text(op, "name")));
        puppets.onOp("shorn", (entity, _) -> {
            if (entity.getEntityMeta() instanceof SheepMeta sheep) sheep.setSheared(true);
        });
        puppets.onOp("enlisted", (entity, op) -> {
            if (entity.getEntityMeta() instanceof TameableAnimalMeta pet) pet.setTamed(op.has("master"));
        });
    }

    static void apply(Entity entity, Json traits) {
        if (traits.has("glowing")) entity.setGlowing(traits.flag("glowing"));
        if (traits.has("name_visible")) entity.setCustomNameVisible(traits.flag("name_visible"));
        if (traits.has("size") && entity instanceof LivingEntity living) {
            living.getAttribute(Attribute.SCALE).setBaseValue(traits.number("size"));
            var box = entity.getEntityType().registry().boundingBox();
            var size = traits.number("size");
            entity.setBoundingBox(box.width() * size, box.height() * size, box.depth() * size);
        }
        switch (entity.getEntityMeta()) {
            case ZombieMeta zombie when traits.flag("baby") -> zombie.setBaby(true);
            case AgeableMobMeta mob when traits.flag("baby") -> mob.setBaby(true);
            case SlimeMeta slime when traits.has("slime_size") -> slime.setSize(traits.count("slime_size"));
            case ItemEntityMeta item when traits.has("material") -> item.setItem(ItemStack.of(Items.material(traits.text("material"))));
            case FallingBlockMeta falling when traits.has("material") -> {
                if (Block.fromKey(Formats.key(traits.text("material"))) instanceof Block block) falling.setBlock(block);
            }
            default -> {}
        }
    }

    /** Ends what an earlier runtime began. */
    static void reset(Guest guest) {
        guest.clearEffects();
        guest.getEntityMeta().setOnFire(false);
        guest.setInvisible(false);
        guest.setGlowing(false);
    }

    private static void equip(Entity entity, Json op) {
        if (entity instanceof LivingEntity mob && !(entity instanceof Guest)) {
            Items.SLOTS.forEach((name, slot) -> mob.setEquipment(slot, Items.stack(op.part("equipment").part(name))));
        }
    }

    private void flinch(Entity victim, Json op) {
        var attacker = puppets.find(op.text("attacker"));
        var type = MinecraftServer.getDamageTypeRegistry().getId(DamageType.GENERIC);
        var source = attacker == null ? 0 : attacker.getEntityId() + 1;
        victim.sendPacketToViewersAndSelf(new DamageEventPacket(victim.getEntityId(), type, source, source, null));
        var struck = op.text("cause").equals("ENTITY_ATTACK") && !op.flag("scripted");
        if (struck && attacker instanceof LivingEntity mob && !(attacker instanceof Guest)) mob.swingMainHand();
    }

    private static void setStatus(Entity entity, Json op, boolean on) {
        var status = op.text("status");
        if (status.equals(BURNING)) entity.getEntityMeta().setOnFire(on);
        if (!(PotionEffect.fromKey(Formats.key(status)) instanceof PotionEffect effect)) return;
        if (effect == PotionEffect.INVISIBILITY) entity.setInvisible(on);
        if (effect == PotionEffect.GLOWING) entity.setGlowing(on);
        var ticks = op.has("ticks") ? Math.max(1, op.count("ticks")) : Potion.INFINITE_DURATION;
        if (on) entity.addEffect(new Potion(effect, op.count("level") - 1, ticks, Potion.ICON_FLAG | Potion.PARTICLES_FLAG));
        else entity.removeEffect(effect);
    }
}
