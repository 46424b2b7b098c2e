package org.fomsmith.runtime.internal.series;

/** The factors in the turn that a constant angular velocity makes, and in its integrals. */
public final class TurnSeries {
    /** For angles below one, the terms after this power are lost in rounding. */
    private static final int LAST_POWER = 16;

    private static final double[] INVERSE_FACTORIALS = inverseFactorials(LAST_POWER + 5);

    private TurnSeries() {}

    /** The sum of (-1)^n x^2n / (2n + k)! for an angle x. From k = 0 on, that is cos x, sin x / x, (1 - cos x) / x^2 and so on. */
    public static double f(int k, double xSquared) {
        // The closed forms cancel badly for small angles.
        return xSquared < 1 ? series(k, xSquared) : closedForm(k, Math.sqrt(xSquared));
    }

    /** The even and the odd terms are summed apart, which a processor does side by side. */
    private static double series(int k, double xSquared) {
        double fourth = xSquared * xSquared;
        double even = INVERSE_FACTORIALS[LAST_POWER + k];
        double odd = 0;
        for (int n = LAST_POWER - 4; n >= 0; n -= 4) {
            even = even * fourth + INVERSE_FACTORIALS[n + k];
            odd = odd * fourth + INVERSE_FACTORIALS[n + 2 + k];
        }
        return even - odd * xSquared;
    }

    private static double closedForm(int k, double x) {
        return k == 0
                ? Math.cos(x)
                : k == 1 ? Math.sin(x) / x : (INVERSE_FACTORIALS[k - 2] - closedForm(k - 2, x)) / (x * x);
    }

    private static double[] inverseFactorials(int count) {
        double[] inverses = new double[count];
        double factorial = 1;
        for (int n = 0; n < count; factorial *= ++n) {
            inverses[n] = 1 / factorial;
        }
        return inverses;
    }
}
