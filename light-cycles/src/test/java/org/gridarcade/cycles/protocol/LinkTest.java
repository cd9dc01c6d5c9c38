package org.gridarcade.cycles.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LinkTest {
    @Property(tries = 100, seed = "2")
    void linesArriveOnceAndInOrderWhateverHappensToDatagrams(@ForAll long seed) {
        Random random = new Random(seed);
        Link sender = new Link(1200);
        Link receiver = new Link(512);
        List<String> sent = new ArrayList<>();
        List<String> received = new ArrayList<>();
        List<Segment> inFlight = new ArrayList<>();
        for (int round = 0; round < 1000 && (round < 20 || sender.backlogCharacters() > 0); round++) {
            for (int i = round < 20 ? random.nextInt(30) : 0; i > 0; i--) {
                sent.add(sent.size() + "é".repeat(random.nextInt(200)));
                sender.add(sent.get(sent.size() - 1));
            }
            inFlight.addAll(random.nextBoolean() ? sender.everything() : sender.news());
            Collections.shuffle(inFlight, random);
            for (Segment segment : inFlight) {
                assertThat(Protocol.bytes(new LinkMessage.Feed("k".repeat(32), segment).text()))
                        .isLessThanOrEqualTo(1200);
                if (random.nextInt(3) == 0) {
                    received.addAll(receiver.receive(segment));
                }
            }
            inFlight.removeIf(segment -> random.nextBoolean());
            sender.receive(receiver.everything().get(0));
        }

        assertThat(received).isEqualTo(sent);
    }
}
