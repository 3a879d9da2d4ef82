package mobwright.minestom;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mobwright.bridge.Bridge;
import mobwright.minestom.ServerCommand.Refusal;

/** The commands that say who may play. */
final class Moderation {
    private final Access access;
    private final Guests guests;
    private final Bridge bridge;
    private final int maxPlayers;

    Moderation(Access access, Guests guests, Bridge bridge, int maxPlayers) {
        this.access = access;
        this.guests = guests;
        this.bridge = bridge;
        this.maxPlayers = maxPlayers;
    }

    List<ServerCommand> commands() {
        return List.of(
                new ServerCommand("list", 0, List.of(), (_, _) -> list()),
                new ServerCommand("kick PLAYER [REASON]", 1, List.of(), this::kick),
                new ServerCommand("ban PLAYER [REASON]", 1, List.of(), (_, words) -> ban(words)),
                new ServerCommand("pardon PLAYER", 1, List.of(), (_, words) -> pardon(words.getFirst())),
                new ServerCommand("banlist", 0, List.of(), (_, _) -> "Banned: " + names(access.bans.accounts().stream())),
                new ServerCommand("op PLAYER", 1, List.of(), (_, words) -> op(words.getFirst())),
                new ServerCommand("deop PLAYER", 1, List.of(), (_, words) -> deop(words.getFirst())),
                new ServerCommand("whitelist on|off|list|add PLAYER|remove PLAYER", 1, List.of("on", "off", "list", "add", "remove"),
                        (_, words) -> whitelist(words)));
    }

    private String list() {
        var online = guests.all();
        return "There are " + online.size() + " of a max of " + maxPlayers + " players online: "
                + names(online.stream().map(Guest::account));
    }

    private String kick(Guest sender, List<String> words) {
        var guest = ServerCommand.player(guests, sender, words.getFirst());
        guest.kick(words.size() > 1 ? reason(words) : "Kicked by an operator.");
        return "Kicked " + guest.getUsername() + ".";
    }

    private String ban(List<String> words) {
        var account = account(words.getFirst());
        var ban = account.row().with("reason", words.size() > 1 ? reason(words) : null);
        access.bans.put(ban);
        if (guests.find(account.id()) instanceof Guest guest) guest.kick(Access.banNotice(ban));
        return "Banned " + account.label() + "." + ifUnknown(account);
    }

    private String pardon(String word) {
        if (!access.bans.remove(word, account(word))) throw new Refusal(word + " is not banned.");
        return "Unbanned " + word + ".";
    }

    private String op(String word) {
        var account = account(word);
        access.operators.put(account.row());
        refreshOperators();
        return "Made " + account.label() + " a server operator." + ifUnknown(account);
    }

    private String deop(String word) {
        var wasFlagged = access.unflag(account(word));
        if (!access.operators.remove(word, account(word)) && !wasFlagged) throw new Refusal(word + " is not an operator.");
        refreshOperators();
        return "Made " + word + " no longer a server operator."
                + (wasFlagged ? " Take them out of --op too, or they are one at the next start." : "");
    }

    private void refreshOperators() {
        for (var guest : guests.all()) {
            if (guest.operator == access.isOperator(guest.account())) continue;
            guest.operator = !guest.operator;
            guest.refreshCommands();
            bridge.report(guest.event("operator_changed").with("operator", guest.operator));
        }
    }

    private String whitelist(List<String> words) {
        var verb = words.getFirst();
        if (verb.equals("list")) {
            return "The whitelist is " + (access.isWhitelistOn() ? "on: " : "off: ") + names(access.whitelist.accounts().stream());
        }
        if (verb.equals("on") || verb.equals("off")) {
            access.setWhitelistOn(verb.equals("on"));
            return "The whitelist is now " + verb + ".";
        }
        if (words.size() != 2 || !(verb.equals("add") || verb.equals("remove"))) throw new Refusal(null);
        var account = account(words.get(1));
        if (verb.equals("add")) {
            access.whitelist.put(account.row());
            return "Added " + account.label() + " to the whitelist." + ifUnknown(account);
        }
        if (!access.whitelist.remove(words.get(1), account)) throw new Refusal(words.get(1) + " is not on the whitelist.");
        return "Removed " + words.get(1) + " from the whitelist.";
    }

    private Account account(String word) {
        if (word.startsWith("@") || !(Account.isId(word) || Account.isName(word))) {
            throw new Refusal(word + " is neither a name nor a UUID.");
        }
        return access.lookUp(word);
    }

    private static String ifUnknown(Account account) {
        return account.id() == null ? " Nobody has joined with that name, so this is for the first who does." : "";
    }

    private static String reason(List<String> words) {
        return String.join(" ", words.subList(1, words.size()));
    }

    private static String names(Stream<Account> accounts) {
        var joined = accounts.map(Account::label).sorted().collect(Collectors.joining(", "));
        return joined.isEmpty() ? "nobody" : joined;
    }
}
