package mobwright.minestom;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import mobwright.bridge.Json;
import mobwright.journal.Journal;
import mobwright.journal.Table;

/** Who may join, and who is an operator. */
final class Access {
    private static final String WHITELIST = "whitelist";

    final AccountList operators;
    final AccountList whitelist;
    final AccountList bans;
    private final Table known;
    private final Table settings;
    private final Options options;
    private final Set<String> flaggedOperators = ConcurrentHashMap.newKeySet();

    Access(Journal journal, Path folder, Options options) throws IOException {
        this.options = options;
        operators = new AccountList(journal, folder.resolve("ops.json"));
        whitelist = new AccountList(journal, folder.resolve("whitelist.json"));
        bans = new AccountList(journal, folder.resolve("banned-players.json"));
        known = new Table(journal, folder.resolve("usercache.json"), row -> row.text("uuid"));
        settings = new Table(journal, folder.resolve("settings.json"), row -> row.text("name"));
        flaggedOperators.addAll(options.operators());
    }

    static String banNotice(Json ban) {
        return "You are banned from this server." + (ban.has("reason") ? "\nReason: " + ban.text("reason") : "");
    }

    /** Why they may not join, or null if they may. */
    String refusal(Account account) {
        if (!Account.isName(account.name())) return "A name has 1 to 16 letters, digits and signs of ASCII.";
        if (bans.claim(account) instanceof Json ban) return banNotice(ban);
        operators.claim(account);
        var isListed = whitelist.claim(account) != null || isOperator(account);
        return isListed || !isWhitelistOn() ? null : "You are not whitelisted on this server.";
    }

    boolean isOperator(Account account) {
        return operators.holds(account) || flaggedOperators.stream().anyMatch(word -> isFlagged(account, word));
    }

    /** Until the next start. Returns whether {@code --op} had named them. */
    boolean unflag(Account account) {
        return flaggedOperators.removeIf(word -> account.id() == null ? account.answersTo(word) : isFlagged(account, word));
    }

    /** A name after {@code --op} stays with its first bearer, since at Mojang it can pass to a stranger. */
    private synchronized boolean isFlagged(Account account, String word) {
        var name = "--op " + word + " " + options.authority();
        if (settings.get(name) == null && account.answersTo(word)) settings.put(new Json().with("name", name).with("value", account.id()));
        return settings.get(name) instanceof Json first && first.text("value").equals(account.id());
    }

    boolean isWhitelistOn() {
        return settings.get(WHITELIST) instanceof Json setting && setting.flag("value");
    }

    void setWhitelistOn(boolean on) {
        settings.put(new Json().with("name", WHITELIST).with("value", on));
    }

    void noteArrival(Account account) {
        known.put(account.row().with("joined", System.currentTimeMillis()));
    }

    /** The last to join under this name or UUID. Mojang is never asked. */
    Account lookUp(String word) {
        return known.all().stream().filter(row -> Account.of(row).answersTo(word))
                .max(Comparator.comparingLong(row -> row.whole("joined"))).map(Account::of)
                .orElseGet(() -> Account.isId(word) ? new Account(word.toLowerCase(Locale.ROOT), null) : new Account(null, word));
    }
}
