package org.gridarcade.gt2048.solver.training;

/** Chooses where to play exercises: short stretches of play, from boards that whole games would meet too seldom. */
interface Curriculum {
    /** Where a whole game starts: a board that is waiting for its new tile. */
    long opening();

    /** How many exercises follow each whole game. */
    int exercisesPerGame();

    int movesPerExercise();

    /** Hears of each board in play, just after its slide. */
    void visit(long board);

    /** Where the next exercise starts: a board that is waiting for its new tile. */
    long nextStart();
}
