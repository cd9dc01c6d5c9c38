package org.gridarcade.gt2048.solver.training;

/** Chooses where to play exercises: short stretches of play, from boards that whole games would meet too seldom. */
interface Curriculum {
    /** How many exercises follow each whole game. */
    int exercisesPerGame();

    int movesPerExercise();

    /** Hears of each board in play, just after its slide. */
    void visit(long board);

    /** A board that is waiting for its new tile. */
    long nextStart();
}
