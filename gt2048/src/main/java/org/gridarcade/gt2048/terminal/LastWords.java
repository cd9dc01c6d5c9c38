package org.gridarcade.gt2048.terminal;

/** Something to print if Ctrl-C or another signal ends the program before this is withdrawn. */
final class LastWords {
    /** Output that nobody reads blocks for ever, and must not keep the program from ending. */
    private static final long GRACE_MILLIS = 2000;

    private final Thread hook;

    LastWords(Runnable printing) {
        hook = new Thread(() -> runWithinGrace(printing), "last words");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    void withdraw() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyEnding) {
            // The words are being printed.
        }
    }

    private static void runWithinGrace(Runnable printing) {
        Thread printer = new Thread(printing, "print last words");
        printer.start();
        try {
            printer.join(GRACE_MILLIS);
        } catch (InterruptedException askedToStop) {
            Thread.currentThread().interrupt();
        }
    }
}
