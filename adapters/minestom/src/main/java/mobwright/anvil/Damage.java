package mobwright.anvil;

/** What is wrong with a chunk, as the rest of a sentence about it. */
final class Damage extends Exception {
    private static final long serialVersionUID = 1;

    Damage(String message) {
        super(message);
    }
}
