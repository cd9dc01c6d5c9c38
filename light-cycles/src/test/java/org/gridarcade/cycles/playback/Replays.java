package org.gridarcade.cycles.playback;

import java.util.List;
import java.util.stream.IntStream;
import org.gridarcade.cycles.replay.Replay;
import org.gridarcade.cycles.replay.ReplayReader;

/** Replays to watch, made without a server. */
public final class Replays {
    public static final int ADA = 0;
    public static final int BO = 1;
    public static final int CY = 2;
    public static final int DI = 3;

    private Replays() {}

    /**
     * Five riders set off at speed 1 in frame 1. Ada hits the edge in frame 11, Bo and Cy both do in frame 21, and Di
     * hits Ed's wall in frame 30. The recording lacks its last line.
     */
    public static Replay withFourDerezzes() {
        List<String> lines = """
                LIGHT CYCLES REPLAY 1
                START 1 0 Ada,#FF0000,10,100,W,0,on Bo,#0000FF,20,200,W,0,on Cy,#00FF00,20,300,W,0,on \
                Di,#FFFF00,505,530,N,0,on Ed,#FF00FF,500,500,E,0,on
                FRAME 1 0,9,100,W,1,on 1,19,200,W,1,on 2,19,300,W,1,on 3,505,529,N,1,on 4,501,500,E,1,on
                FRAME 11
                DEREZ 0 0 100 edge 0
                FRAME 21
                DEREZ 1 0 200 edge 1
                DEREZ 2 0 300 edge 2
                FRAME 30
                DEREZ 3 505 501 wall 4
                """.lines().toList();
        ReplayReader reader = new ReplayReader();
        IntStream.range(0, lines.size()).forEach(i -> reader.add(i + 1, lines.get(i), true));
        return reader.finish();
    }
}
