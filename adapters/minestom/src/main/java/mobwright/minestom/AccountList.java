package mobwright.minestom;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import mobwright.bridge.Json;
import mobwright.journal.Journal;
import mobwright.journal.Table;

/** The operators, the whitelist or the bans. A name that has never joined goes to the first who joins with it. */
final class AccountList {
    private final Table rows;

    AccountList(Journal journal, Path file) throws IOException {
        rows = new Table(journal, file, row -> Account.of(row).key());
        for (var account : accounts()) {
            if (account.id() != null && !Account.isId(account.id())) {
                throw new IOException(account.id() + " in " + file + " is not a UUID");
            }
        }
    }

    /** The row of one who is joining, or null. */
    synchronized Json claim(Account joining) {
        for (var row : rows.all()) {
            var listed = Account.of(row);
            if (listed.id() == null && joining.answersTo(listed.name())) {
                rows.remove(listed.key());
                rows.put(row.without().with("uuid", joining.id()));
            }
        }
        return rows.get(joining.id());
    }

    boolean holds(Account account) {
        return rows.get(account.key()) != null;
    }

    void put(Json row) {
        rows.put(row);
    }

    /** Takes off the account that bears the name now, or else one that was listed under it. */
    boolean remove(String word, Account bearer) {
        return rows.remove(bearer.key()) || accounts().stream().anyMatch(it -> it.answersTo(word) && rows.remove(it.key()));
    }

    List<Account> accounts() {
        return rows.all().stream().map(Account::of).toList();
    }
}
