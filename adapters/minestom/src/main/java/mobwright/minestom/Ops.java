package mobwright.minestom;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import mobwright.bridge.Json;

/** Who carries out each op. One that nobody takes is only news, and is skipped. */
final class Ops {
    private final Map<String, List<Consumer<Json>>> takers = new HashMap<>();

    void on(String name, Consumer<Json> taker) {
        takers.computeIfAbsent(name, _ -> new ArrayList<>()).add(taker);
    }

    void carryOut(Json op) {
        takers.getOrDefault(op.text("op"), List.of()).forEach(taker -> taker.accept(op));
    }
}
