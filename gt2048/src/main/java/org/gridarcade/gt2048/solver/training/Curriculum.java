package org.gridarcade.gt2048.solver.training;

import java.util.OptionalLong;

/** Chooses where to play exercises: play from boards that whole games would meet too seldom. */
interface Curriculum {
    /** Where a whole game starts: a board that is waiting for its new tile. */
    long opening();

    int movesPerExercise();

    /** Hears of each board in play, just after its slide. */
    void visit(long board);

    /** Where the next exercise starts, or nothing if it is time for the next whole game. */
    OptionalLong nextStart(int exercisesDone);
}
