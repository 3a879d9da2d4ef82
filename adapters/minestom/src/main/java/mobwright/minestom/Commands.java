package mobwright.minestom;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import mobwright.bridge.Bridge;
import mobwright.bridge.Json;
import mobwright.journal.Journal;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.builder.Command;
import net.minestom.server.command.builder.arguments.ArgumentType;
import net.minestom.server.event.player.PlayerCommandEvent;
import net.minestom.server.network.packet.client.play.ClientTabCompletePacket;
import net.minestom.server.network.packet.server.play.TabCompletePacket;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Commands and half-typed commands, from chat and from the terminal. All but the server's own go to the runtime. */
final class Commands {
    static final String STALLED = "The rules are not running just now.";

    private static final Logger LOG = LoggerFactory.getLogger(Commands.class);

    private final Map<Guest, ClientTabCompletePacket> typing = new HashMap<>();
    private final Guests guests;
    private final List<ServerCommand> own;
    private final RateLimits limits;
    private final Journal journal;
    private final Bridge bridge;
    private List<String> runtimesNames = List.of();
    private List<Command> declared = List.of();

    Commands(Guests guests, List<ServerCommand> own, RateLimits limits, Journal journal, Bridge bridge, Ops ops) {
        this.own = own;
        this.limits = limits;
        this.journal = journal;
        this.guests = guests;
        this.bridge = bridge;
        guests.on(PlayerCommandEvent.class, (guest, event) -> {
            event.setCancelled(true);
            run(guest, event.getCommand());
        });
        MinecraftServer.getPacketListenerManager().setPlayListener(ClientTabCompletePacket.class, (packet, player) -> {
            var guest = (Guest) player;
            if (guests.find(guest.id) != guest) return;
            typing.put(guest, packet);
            if (ownIn(packet.text()) instanceof ServerCommand command) offer(guest, packet, completions(command, guest, packet.text()));
            else bridge.report(guest.event("completion_asked").with("ticket", packet.transactionId()).with("line", packet.text()));
        });
        guests.onOp("completions", "player", this::complete);
        guests.onLeaving(typing::remove);
        ops.on("command_issued", op -> bridge.report(
                Json.event(op.has("player") ? "command_typed" : "console_typed")
                        .with("player", op.text("player")).with("line", op.text("command"))));
    }

    /** Clients ask for completions only of commands that they have been told of. */
    void declare(List<String> names) {
        var manager = MinecraftServer.getCommandManager();
        declared.forEach(manager::unregister);
        runtimesNames = names;
        declared = Stream.concat(names.stream(), own.stream().map(ServerCommand::name)).distinct().map(this::takingAnything).toList();
        declared.forEach(manager::register);
        guests.all().forEach(Guest::refreshCommands);
    }

    private Command takingAnything(String name) {
        var command = new Command(name);
        if (ownIn(name) instanceof ServerCommand ours) command.setCondition((sender, _) -> sender instanceof Guest guest && ours.isOpenTo(guest));
        command.setDefaultExecutor((_, _) -> {});
        command.addSyntax((_, _) -> {}, ArgumentType.StringArray("words").setSuggestionCallback((_, _, _) -> {}));
        return command;
    }

    /** With no sender, it is the terminal's. */
    void run(Guest sender, String line) {
        if (sender != null && !limits.allows(sender, RateLimits.Kind.COMMAND)) return;
        if (ownIn(line) instanceof ServerCommand command) runOwn(sender, command, line);
        else if (sender != null && bridge.isStalled()) tell(sender, STALLED, NamedTextColor.RED);
        else bridge.report((sender == null ? Json.event("console_typed") : sender.event("command_typed")).with("line", line));
    }

    /** A plugin's command of the same name goes first. */
    private ServerCommand ownIn(String line) {
        var name = wordsOf(line).getFirst().toLowerCase(Locale.ROOT);
        return runtimesNames.contains(name) ? null : own.stream().filter(it -> it.name().equals(name)).findAny().orElse(null);
    }

    private static List<String> wordsOf(String line) {
        return List.of(line.strip().replaceFirst("^/", "").split("\\s+", -1));
    }

    private void runOwn(Guest sender, ServerCommand command, String line) {
        var words = wordsOf(line);
        try {
            var answer = command.run(sender, words.subList(1, words.size()));
            if (sender != null && !command.isOpenToAll()) LOG.info("[{}: {}]", sender.getUsername(), printable(answer));
            // A ban that has been confirmed outlives a crash.
            journal.commit(() -> tell(sender, answer, NamedTextColor.WHITE));
        } catch (ServerCommand.Refusal refusal) {
            tell(sender, Objects.requireNonNullElse(refusal.getMessage(), "Usage: /" + command.usage()), NamedTextColor.RED);
        }
    }

    private static void tell(Guest sender, String text, NamedTextColor color) {
        if (sender == null) LOG.info("{}", printable(text));
        else sender.sendMessage(Component.text(text, color));
    }

    private static String printable(String text) {
        return text.replaceAll("\\p{C}", "?");
    }

    private List<String> completions(ServerCommand command, Guest guest, String line) {
        var begun = line.substring(line.lastIndexOf(' ') + 1);
        var isFirst = wordsOf(line + "x").size() == 2;
        var options = isFirst && !command.firstWords().isEmpty() ? command.firstWords().stream() : guests.all().stream().map(Guest::getUsername);
        return options.filter(it -> command.isOpenTo(guest) && it.regionMatches(true, 0, begun, 0, begun.length())).sorted().toList();
    }

    private void complete(Guest guest, Json op) {
        if (typing.get(guest) instanceof ClientTabCompletePacket asked && asked.transactionId() == op.count("ticket")) {
            offer(guest, asked, op.texts("words"));
        }
    }

    private static void offer(Guest guest, ClientTabCompletePacket asked, List<String> words) {
        var start = Math.max(1, asked.text().lastIndexOf(' ') + 1);
        var matches = words.stream().map(word -> new TabCompletePacket.Match(word, null)).toList();
        guest.sendPacket(new TabCompletePacket(asked.transactionId(), start, asked.text().length() - start, matches));
    }
}
