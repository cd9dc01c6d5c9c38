package org.gridarcade.cycles.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.GameView;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.NoticeReader;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.swing.arena.DerezText;
import org.gridarcade.cycles.swing.arena.RiderColours;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the cases that the page's tests run too, so that the two clients cannot drift apart. */
class PredictionCasesTest {
    private static final Name ADA = Name.of("Ada");

    private final NoticeReader reader = new NoticeReader();
    private final RoomView room = new RoomView();
    private final Samples roundTrips = new Samples(16);
    private final List<String> sent = new ArrayList<>();
    private final Deque<Consumer<Reply>> unanswered = new ArrayDeque<>();
    private PredictedGame prediction;
    private Scene scene;
    private long now;
    private int cruisingSpeed = 1;

    static Stream<Named<List<String>>> cases() throws IOException {
        return Stream.concat(casesIn("/prediction-cases.txt"), casesIn("/rush-prediction-cases.txt"));
    }

    private static Stream<Named<List<String>>> casesIn(String resource) throws IOException {
        return Stream.of(IOUtils.resourceToString(resource, UTF_8).split("(?m)^case "))
                .skip(1)
                .map(text -> text.strip().lines().toList())
                .map(lines -> Named.of(lines.get(0), lines.subList(1, lines.size())));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theClientPassesTheSharedCase(List<String> steps) {
        steps.stream().map(step -> step.split(" ", 2)).forEach(step -> run(step[0], step[1]));
    }

    private void run(String step, String text) {
        switch (step) {
            case "feed" -> feed(text);
            case "cruise" -> cruisingSpeed = Integer.parseInt(text);
            case "key" -> key(text);
            case "state" -> assertState(text.split(" "));
            case "round-trips" -> Stream.of(text.split(" ")).forEach(millis -> roundTrips.add(nanos(millis)));
            case "wait" -> waitUntil(text);
            case "draw" -> draw(text);
            case "press" -> prediction.controller(ADA).orElseThrow().head(heading(text), prediction.nextFrame());
            case "answer" -> unanswered.remove().accept(Reply.parse(text).orElseThrow());
            case "sent" -> assertSent(text);
            case "cycle" -> assertCycle(text.split(" "));
            case "colours" -> assertColours(text.split(" > "));
            case "derezzes" -> assertDerezzes(text);
            default -> throw new IllegalArgumentException("no step is called " + step);
        }
    }

    private void key(String key) {
        CycleController controller = prediction.controller(ADA).orElseThrow();
        if (key.equals("wall")) {
            controller.switchWall(prediction.nextFrame());
        } else {
            controller.press(Command.valueOf(key.toUpperCase(Locale.ROOT)), prediction.nextFrame());
        }
    }

    private void assertState(String[] numberAndState) {
        CycleState state =
                scene.figures().get(Integer.parseInt(numberAndState[0])).state();
        assertThat(state.speed() + (state.wallOn() ? ",on," : ",off,") + state.drain())
                .isEqualTo(numberAndState[1]);
    }

    private void feed(String line) {
        reader.read(line)
                .ifPresentOrElse(
                        this::feed,
                        () -> assertThat(reader.linesAwaitingStart()).isOne());
    }

    private void feed(Notice notice) {
        room.apply(notice);
        if (notice instanceof Notice.Start) {
            prediction =
                    new PredictedGame(room.game().orElseThrow(), Steering.STAMPED, this::send, () -> cruisingSpeed);
            prediction.takeControl(ADA);
        } else if (notice instanceof Notice.Played) {
            prediction.frameArrived(now);
        }
    }

    private void send(Request request, Consumer<Reply> onReply) {
        sent.add(request.text().replace("USER Ada ", ""));
        unanswered.add(onReply);
    }

    private void waitUntil(String millis) {
        now = nanos(millis);
        prediction.tick(now, roundTrips.quantile(0.9));
    }

    private void draw(String millis) {
        waitUntil(millis);
        scene = prediction.scene(80);
    }

    private void assertSent(String expected) {
        assertThat(String.join("; ", sent)).isEqualTo(expected);
        sent.clear();
    }

    private void assertCycle(String[] numberAndPlace) {
        Scene.Figure figure = scene.figures().get(Integer.parseInt(numberAndPlace[0]));
        char heading = figure.state().heading().name().charAt(0);
        assertThat(Math.round(figure.x()) + "," + Math.round(figure.y()) + "," + heading)
                .isEqualTo(numberAndPlace[1]);
    }

    private static void assertColours(String[] chosenAndDrawn) {
        List<Rider> riders = Stream.of(chosenAndDrawn[0].split(" "))
                .map(colour -> new Rider(ADA, Colour.of(colour)))
                .toList();
        assertThat(RiderColours.of(riders).stream()
                        .map(drawn -> new Colour(drawn.getRGB() & 0xFFFFFF).toString())
                        .collect(joining(" ")))
                .isEqualTo(chosenAndDrawn[1]);
    }

    private void assertDerezzes(String expected) {
        GameView game = room.game().orElseThrow();
        assertThat(game.derezzes().stream()
                        .map(derez -> DerezText.of(game, derez))
                        .collect(joining("; ")))
                .isEqualTo(expected);
    }

    private static Heading heading(String letter) {
        return Stream.of(Heading.values())
                .filter(heading -> heading.name().startsWith(letter))
                .findFirst()
                .orElseThrow();
    }

    private static long nanos(String millis) {
        return Long.parseLong(millis) * SimulatedNetwork.MILLI;
    }
}
