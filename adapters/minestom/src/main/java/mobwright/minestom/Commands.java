package mobwright.minestom;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mobwright.bridge.Bridge;
import mobwright.bridge.Json;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.builder.Command;
import net.minestom.server.command.builder.arguments.ArgumentType;
import net.minestom.server.event.player.PlayerCommandEvent;
import net.minestom.server.network.packet.client.play.ClientTabCompletePacket;
import net.minestom.server.network.packet.server.play.TabCompletePacket;

/** Passes commands and half-typed commands to the runtime, from chat and from the terminal. */
final class Commands {
    private final Map<Guest, ClientTabCompletePacket> typing = new HashMap<>();
    private final Guests guests;
    private final Bridge bridge;
    private List<Command> declared = List.of();

    Commands(Guests guests, Bridge bridge, Ops ops) {
        this.guests = guests;
        this.bridge = bridge;
        guests.on(PlayerCommandEvent.class, (guest, event) -> {
            event.setCancelled(true);
            run(guest, event.getCommand());
        });
        MinecraftServer.getPacketListenerManager().setPlayListener(ClientTabCompletePacket.class, (packet, player) -> {
            var guest = (Guest) player;
            typing.put(guest, packet);
            bridge.report(guest.event("completion_asked").with("ticket", packet.transactionId()).with("line", packet.text()));
        });
        guests.onOp("completions", "player", this::complete);
        guests.onLeaving(typing::remove);
        ops.on("command_issued", op -> bridge.report(
                Json.event(op.has("player") ? "command_typed" : "console_typed")
                        .with("player", op.text("player")).with("line", op.text("command"))));
        Thread.ofPlatform().daemon().name("terminal").start(this::readTerminal);
    }

    /** Clients ask for completions only of commands that they have been told of. */
    void declare(List<String> names) {
        var manager = MinecraftServer.getCommandManager();
        declared.forEach(manager::unregister);
        declared = names.stream().map(Commands::takingAnything).toList();
        declared.forEach(manager::register);
        guests.all().forEach(Guest::refreshCommands);
    }

    private static Command takingAnything(String name) {
        var command = new Command(name);
        command.setDefaultExecutor((_, _) -> {});
        command.addSyntax((_, _) -> {}, ArgumentType.StringArray("words").setSuggestionCallback((_, _, _) -> {}));
        return command;
    }

    void run(Guest guest, String line) {
        if (bridge.isStalled()) guest.sendMessage(Component.text("The rules are not running just now.", NamedTextColor.RED));
        else bridge.report(guest.event("command_typed").with("line", line));
    }

    private void complete(Guest guest, Json op) {
        if (!(typing.get(guest) instanceof ClientTabCompletePacket asked) || asked.transactionId() != op.count("ticket")) return;
        var start = Math.max(1, asked.text().lastIndexOf(' ') + 1);
        var matches = op.texts("words").stream().map(word -> new TabCompletePacket.Match(word, null)).toList();
        guest.sendPacket(new TabCompletePacket(asked.transactionId(), start, asked.text().length() - start, matches));
    }

    private void readTerminal() {
        new BufferedReader(new InputStreamReader(System.in)).lines().map(String::strip).forEach(line -> {
            if (line.equals("stop")) System.exit(0);
            if (!line.isEmpty()) bridge.report(Json.event("console_typed").with("line", line));
        });
    }
}
