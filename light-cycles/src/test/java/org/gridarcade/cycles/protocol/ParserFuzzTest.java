package org.gridarcade.cycles.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

public class ParserFuzzTest {
    public static final List<String> FEED = List.of(
            "ROOM K7QX2M private",
            "LOBBY 3 Ada,#30D5FF Bo,#FF8A00",
            "START 60 6000 Ada,#30D5FF,100,100,E,0,on Bo,#FF8A00,500,500,N,0,on Cy,#FFFFFF,800,800,W,0,on",
            "COUNT 59",
            "FRAME 7 0,110,100,E,10,on 1,500,497,N,3,off 2,799,800,W,1,on",
            "WALLS 1 500,500,N,20 500,480,E,7",
            "DEREZ 2 799 800 wall 0",
            "TALLY Ada:2 Bo:1",
            "OVER Ada 120 40 0badcafe");

    private static final List<String> REQUESTS = List.of(
            "ADD USER Ada CYCLE COLOUR #00E5FF",
            "GAME STATE",
            "CREATE 4 private",
            "ENTER K7QX2M",
            "GET LEADERBOARD",
            "USER Ada TURN clockwise AT 17",
            "USER Zoë JETWALL off",
            "HELLO 1 0123456789abcdef0123456789abcdef");

    @Test
    void everyNoticeReadsBackAsItWasWritten() {
        assertThat(FEED.stream().map(line -> Notice.parse(line).orElseThrow().text()))
                .containsExactlyElementsOf(FEED);
    }

    @Property(tries = 50, seed = "3")
    void aDamagedRequestIsReadOrRefusedInPlainWords(@ForAll long seed) {
        Random random = new Random(seed);
        for (int i = 0; i < 400; i++) {
            Request request;
            try {
                request = Request.parse(Fuzz.damage(REQUESTS, random));
            } catch (ProtocolException refusal) {
                assertThat(refusal.getMessage()).matches("[ -~]{10,120}");
                continue;
            }
            assertThat(Request.parse(request.text())).isEqualTo(request);
        }
    }

    @Property(tries = 50, seed = "4")
    void aDamagedFeedLeavesAViewThatMakesSense(@ForAll long seed) {
        Random random = new Random(seed);
        RoomView view = new RoomView();
        for (int i = 0; i < 200; i++) {
            Notice.parse(Fuzz.damage(FEED, random)).ifPresent(notice -> {
                assertThat(Notice.parse(notice.text())).contains(notice);
                view.apply(notice);
            });
            view.game()
                    .ifPresent(game -> assertThat(
                                    game.riding().size() + game.derezzes().size())
                            .isEqualTo(game.riders().size()));
        }
    }

    @Property(tries = 50, seed = "5")
    void aDamagedLinkDatagramIsReadOrIgnored(@ForAll long seed) {
        Random random = new Random(seed);
        String key = LinkMessage.secret(random);
        List<String> samples = List.of("LINK 1 " + key + " - 0 0\nHELLO 1", "FEED " + key + " 1 2\nOKAY\nCOUNT 3");
        Link link = new Link(512);
        for (int i = 0; i < 200; i++) {
            LinkMessage message =
                    LinkMessage.parse(Fuzz.damage(samples, random)).orElse(null);
            if (message instanceof LinkMessage.Feed feed) {
                assertThat(feed.key()).hasSize(32);
                link.receive(feed.segment());
                assertThat(link.backlogCharacters()).isZero();
            }
        }
    }
}
