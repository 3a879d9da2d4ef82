package mobwright.minestom;

import java.io.Serial;
import java.util.List;
import java.util.function.BiFunction;

/**
 * One of Minecraft's own commands. The action gets the sender, which is null for the terminal, and
 * the words after the name. It returns the answer, or throws a {@link Refusal}.
 *
 * @param firstWords what its first word may be; if there are none, that is a player's name
 */
record ServerCommand(String usage, int leastWords, List<String> firstWords, BiFunction<Guest, List<String>, String> action) {
    /** Its message is for the sender. With none, they are shown the usage. */
    static final class Refusal extends RuntimeException {
        @Serial
        private static final long serialVersionUID = 1;

        Refusal(String reason) {
            super(reason);
        }
    }

    String name() {
        return usage.split(" ")[0];
    }

    boolean isOpenTo(Guest sender) {
        return sender == null || sender.operator || isOpenToAll();
    }

    boolean isOpenToAll() {
        return name().equals("list");
    }

    String run(Guest sender, List<String> words) {
        if (!isOpenTo(sender)) throw new Refusal("Only an operator has the permission to use /" + name() + ".");
        if (words.size() < leastWords) throw new Refusal(null);
        return action.apply(sender, words);
    }

    /** The one who is online under this name or UUID. */
    static Guest player(Guests guests, Guest sender, String word) {
        if (word.equals("@s") && sender == null) throw new Refusal("Name a player.");
        if (word.equals("@s")) return sender;
        return guests.all().stream().filter(it -> it.account().answersTo(word)).findAny()
                .orElseThrow(() -> new Refusal(word + " is not online."));
    }
}
