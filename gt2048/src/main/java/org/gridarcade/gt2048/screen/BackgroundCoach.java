package org.gridarcade.gt2048.screen;

import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.gridarcade.gt2048.coach.Adviser;
import org.gridarcade.gt2048.coach.Assessment;
import org.gridarcade.gt2048.coach.Hint;
import org.gridarcade.gt2048.coach.Review;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.rules.GT2048Board;
import org.gridarcade.gt2048.session.Turn;

/**
 * Runs the solver on another thread, so that keys never wait for it. Call it on the game's thread, where the answers
 * also arrive. A new question cancels the previous one, whose answer is dropped.
 */
final class BackgroundCoach {
    private static final double MOVE_MILLIS = 10;

    private final Adviser adviser;
    private final Executor solverThread;
    private final Executor gameThread;
    private AtomicBoolean wanted = new AtomicBoolean();
    private Consumer<String> onFailure = reason -> {};

    BackgroundCoach(Adviser adviser, Executor solverThread, Executor gameThread) {
        this.adviser = adviser;
        this.solverThread = solverThread;
        this.gameThread = gameThread;
    }

    /** Sets the listener that gets a sentence for the player when the solver fails. */
    void onFailure(Consumer<String> listener) {
        onFailure = listener;
    }

    boolean isThinking() {
        return wanted.get();
    }

    void cancel() {
        wanted.set(false);
    }

    void hint(GT2048Board board, Consumer<Hint> answer) {
        ask(stillWanted -> Hint.of(board, adviser), answer);
    }

    void chooseMove(GT2048Board board, Consumer<Direction> answer) {
        ask(stillWanted -> Assessment.of(board, adviser, MOVE_MILLIS).best().direction(), answer);
    }

    /** Unlike the answer, {@code progress} is called on the solver's thread. */
    void review(List<Turn> turns, IntConsumer progress, Consumer<Review> answer) {
        ask(
                stillWanted -> Review.of(turns, adviser, done -> {
                    if (!stillWanted.get()) {
                        throw new CancellationException();
                    }
                    progress.accept(done);
                }),
                answer);
    }

    private <T> void ask(Function<AtomicBoolean, T> question, Consumer<T> answer) {
        cancel();
        AtomicBoolean stillWanted = new AtomicBoolean(true);
        wanted = stillWanted;
        solverThread.execute(() -> {
            if (stillWanted.get()) {
                Runnable reply = think(() -> question.apply(stillWanted), answer);
                gameThread.execute(() -> {
                    if (stillWanted.getAndSet(false)) {
                        reply.run();
                    }
                });
            }
        });
    }

    private <T> Runnable think(Supplier<T> question, Consumer<T> answer) {
        try {
            T result = question.get();
            return () -> answer.accept(result);
        } catch (UncheckedIOException notLoaded) {
            return () -> onFailure.accept("Sorry, " + notLoaded.getMessage() + ".");
        } catch (RuntimeException | OutOfMemoryError | LinkageError failure) {
            return () -> onFailure.accept("The coach has failed: " + failure);
        }
    }
}
