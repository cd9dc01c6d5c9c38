package org.gridarcade.cycles.swing.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Outcome;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Derez;
import org.gridarcade.cycles.rules.Frame;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Teams;
import org.gridarcade.cycles.swing.arena.Scenes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SoundTest {
    private final List<SoundEffect> heard = new ArrayList<>();
    private final SoundTriggers track = new SoundTriggers(heard::add);
    private final GameView game = Scenes.game();

    @Test
    void theCountdownIsThreeBeepsAndAGo() {
        track.follow(Scenes.of(game, -1));
        for (int frame = -59; frame < 100; frame++) {
            track.follow(Scenes.of(game, frame));
        }

        assertThat(heard).containsExactly(SoundEffect.COUNT, SoundEffect.COUNT, SoundEffect.COUNT, SoundEffect.GO);
    }

    @Test
    void onlyYourOwnSteeringIsHeard() {
        track.follow(Scenes.of(game, 100));
        game.apply(new Notice.Played(new Frame(
                101,
                List.of(
                        new CycleState(0, 201, 900, Heading.EAST, 1, false),
                        new CycleState(1, 501, 900, Heading.EAST, 1, false)))));
        track.follow(Scenes.of(game, 101));

        assertThat(heard).containsExactly(SoundEffect.TURN, SoundEffect.WALL_OFF);
    }

    @ParameterizedTest
    @CsvSource({"Ada,VICTORY", "Cy,GAME_OVER"})
    void theEndIsHeardOnce(String winner, SoundEffect tune) {
        track.follow(Scenes.of(game, 100));
        game.apply(new Notice.Derezzed(new Derez(1, 0, 0, Derez.Cause.EDGE, 1)));
        game.apply(new Notice.Over(new Outcome(Optional.of(Name.of(winner)), 0, 0, "")));
        track.follow(Scenes.of(game, 101));
        track.follow(Scenes.of(game, 101));

        assertThat(heard).containsExactly(SoundEffect.DEREZ, tune);
    }

    @Test
    void aDerezzedRiderHearsTheirTeamsVictory() {
        GameView teamGame = new GameView(
                new Notice.Start(game.timing(), game.riders(), game.riding(), new Teams(List.of(0, 1, 0))));
        track.follow(Scenes.of(teamGame, 100));
        teamGame.apply(new Notice.Derezzed(new Derez(0, 0, 0, Derez.Cause.EDGE, 0)));
        track.follow(Scenes.of(teamGame, 101));
        teamGame.apply(new Notice.Over(new Outcome(Optional.of(Name.of("Cy")), 0, 0, "")));
        track.follow(Scenes.of(teamGame, 102));

        assertThat(heard).containsExactly(SoundEffect.DEREZ, SoundEffect.VICTORY);
    }

    @ParameterizedTest
    @EnumSource
    void everyCueIsAudibleStartsAndEndsWithoutAClickAndIsOverInTwoSeconds(SoundEffect effect) {
        SoundMixer mix = new SoundMixer();
        mix.add(effect);

        ByteBuffer sound = ByteBuffer.wrap(mix.next(2 * SoundEffect.SAMPLES_PER_SECOND));

        assertThat(IntStream.range(0, sound.limit() / 2)
                        .map(i -> sound.getShort(2 * i))
                        .max()
                        .orElseThrow())
                .isBetween(3_000, 25_000);
        assertThat(sound.getShort(0)).isZero();
        assertThat((int) sound.getShort(2 * (effect.synthesise().length - 1))).isBetween(-10, 10);
        assertThat(mix.isSilent()).isTrue();
    }
}
