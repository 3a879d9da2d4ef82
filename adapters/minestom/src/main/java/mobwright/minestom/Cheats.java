package mobwright.minestom;

import java.util.List;
import java.util.Locale;
import mobwright.bridge.Bridge;
import mobwright.minestom.ServerCommand.Refusal;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.GameMode;

/** The commands that move a player or change their game mode. */
final class Cheats {
    private static final List<String> MODES = List.of("survival", "creative", "adventure", "spectator");
    private static final int AXES = 3;
    private static final double FARTHEST_BLOCKS = 29_999_000;
    private static final double HIGHEST_BLOCKS = 4096;

    private final Guests guests;
    private final Bridge bridge;

    Cheats(Guests guests, Bridge bridge) {
        this.guests = guests;
        this.bridge = bridge;
    }

    List<ServerCommand> commands() {
        return List.of(
                new ServerCommand("tp [PLAYER] TARGET|X Y Z", 1, List.of(), this::teleport),
                new ServerCommand("gamemode " + String.join("|", MODES) + " [PLAYER]", 1, MODES, this::setMode));
    }

    private String setMode(Guest sender, List<String> words) {
        var mode = words.getFirst().toLowerCase(Locale.ROOT);
        if (!MODES.contains(mode) || words.size() > 2) throw new Refusal(null);
        var guest = ServerCommand.player(guests, sender, words.size() > 1 ? words.getLast() : "@s");
        guest.setGameMode(GameMode.valueOf(mode.toUpperCase(Locale.ROOT)));
        return "Set " + guest.getUsername() + "'s game mode to " + mode + ".";
    }

    private String teleport(Guest sender, List<String> words) {
        if (words.size() > AXES + 1) throw new Refusal(null);
        var namesWho = words.size() % 2 == 0;
        var guest = ServerCommand.player(guests, sender, namesWho ? words.getFirst() : "@s");
        if (words.size() < AXES) {
            var target = ServerCommand.player(guests, sender, words.getLast());
            send(guest, target.world(), target.place());
            return "Teleporting " + guest.getUsername() + " to " + target.getUsername() + ".";
        }
        // As in Minecraft, a place is counted from the sender, and is in the sender's world.
        var origin = sender == null ? guest : sender;
        var xyz = words.subList(words.size() - AXES, words.size());
        var pos = guest.place().withCoord(
                coordinate(xyz.get(0), origin.place().x(), 0.5, FARTHEST_BLOCKS),
                coordinate(xyz.get(1), origin.place().y(), 0, HIGHEST_BLOCKS),
                coordinate(xyz.get(2), origin.place().z(), 0.5, FARTHEST_BLOCKS));
        send(guest, origin.world(), pos);
        return String.format(Locale.ROOT, "Teleporting %s to %.1f, %.1f, %.1f.", guest.getUsername(), pos.x(), pos.y(), pos.z());
    }

    /** A whole number stands for its block, in which the player is put at {@code within}. */
    private static double coordinate(String word, double origin, double within, double limit) {
        if (!word.matches("~|~?-?(\\d+\\.?\\d*|\\.\\d+)")) throw new Refusal(word + " is not a coordinate.");
        var number = word.equals("~") ? 0 : Double.parseDouble(word.replace("~", ""));
        var value = word.startsWith("~") ? origin + number : number + (word.contains(".") ? 0 : within);
        if (Math.abs(value) > limit) throw new Refusal(word + " is outside the world.");
        return value;
    }

    /** The runtime makes the teleport, since a dungeon may forbid it, and it must not count as a fall. */
    private void send(Guest guest, World world, Pos pos) {
        if (bridge.isStalled()) throw new Refusal(Commands.STALLED);
        bridge.report(guest.event("teleport_tried").with("location", world.location(pos)));
    }
}
