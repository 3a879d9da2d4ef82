package mobwright.minestom;

/** A token bucket. It fills by the wall clock, so what lag has bunched up still passes. */
final class Allowance {
    private static final double NANOS_A_SECOND = 1e9;

    private double left = Double.MAX_VALUE;
    private long filledNanos = System.nanoTime();

    /** Takes that much if it is there. */
    boolean spend(double amount, double perSecond, double most) {
        var now = System.nanoTime();
        left = Math.min(most, left + perSecond * (now - filledNanos) / NANOS_A_SECOND);
        filledNanos = now;
        if (amount > left) return false;
        left -= amount;
        return true;
    }
}
