package mobwright.journal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import mobwright.bridge.Bridge;
import mobwright.bridge.Handshake;
import mobwright.bridge.Json;

/** The events that the runtime has yet to pay for, stored together with the changes that they tell of. */
public final class StoredBacklog implements Bridge.Store {
    private final Journal journal;
    private final Table table;
    private final String stream;

    public StoredBacklog(Journal journal, Path file) throws IOException {
        this.journal = journal;
        table = new Table(journal, file, row -> row.text("seq"));
        stream = table.all().stream().findAny().map(row -> row.text("stream")).orElseGet(Handshake::randomId);
    }

    /** The count goes on through a restart only if events are left over. Otherwise it begins again. */
    public String stream() {
        return stream;
    }

    @Override
    public List<Json> events() {
        return table.all().stream().map(row -> row.without("stream")).sorted(Comparator.comparingLong(it -> it.whole("seq"))).toList();
    }

    @Override
    public void add(Json event) {
        table.put(event.without().with("stream", stream));
    }

    @Override
    public void remove(Json event) {
        table.remove(event.text("seq"));
    }

    @Override
    public boolean isStuck() {
        return journal.isStuck();
    }

    @Override
    public void commit(Runnable then) {
        journal.commit(then);
    }
}
