package example;

import java.util.List;
import org.gridarcade.cycles.bot.Sight;
import org.gridarcade.cycles.client.BotRider;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.Order;

/** The example bot again, on Grid Arcade's client, which leaves only the mind to write. */
public final class LibraryBot {
    private static final int SPEED = 4;

    private LibraryBot() {}

    public static void main(String[] args) throws InterruptedException {
        try (Client client = Client.connect(Endpoint.server(args.length > 0 ? args[0] : "localhost"))) {
            BotRider rider = new BotRider(
                    client,
                    () -> LibraryBot::decide,
                    refusals -> new Rider(Name.of("lib" + refusals), new Colour(0x80FF00 + refusals % 256)));
            while (client.status() != Client.Status.CLOSED) {
                rider.poll().ifPresent(outcome -> System.out.println(outcome.summary()));
                Thread.sleep(5);
            }
            client.problem().ifPresent(System.err::println);
        }
    }

    private static List<Order> decide(Sight sight) {
        if (!sight.pending().isEmpty()) {
            return List.of();
        }
        CycleState me = sight.game().cycle(sight.rider());
        int ahead = room(sight, me, me.heading());
        int right = room(sight, me, me.heading().clockwise());
        int left = room(sight, me, me.heading().anticlockwise());
        if (ahead < 8 * me.speed() && ahead < Math.max(right, left)) {
            return List.of(new Order(sight.firstFrame(), right > left ? Command.CLOCKWISE : Command.ANTICLOCKWISE));
        }
        return me.speed() < SPEED ? List.of(new Order(sight.firstFrame(), Command.FASTER)) : List.of();
    }

    /** How many pixels are free in a straight line. */
    private static int room(Sight sight, CycleState from, Heading way) {
        int step = 1;
        while (!sight.game().walls().blocks(from.x() + way.dx() * step, from.y() + way.dy() * step)) {
            step++;
        }
        return step - 1;
    }
}
