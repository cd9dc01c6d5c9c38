package org.gridarcade.cycles.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.Colour;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.rules.Timing;
import org.gridarcade.cycles.server.Schedule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReasonCodesTest {
    private final SimulatedNetwork network =
            new SimulatedNetwork(new Schedule(20, new Timing(60, 2000), 40), NetworkConditions.PERFECT, 1);

    private Reply.Failed refusal(Consumer<Consumer<Reply>> request) {
        List<Reply> replies = new ArrayList<>();
        request.accept(replies::add);
        network.runUntil(() -> !replies.isEmpty());
        return (Reply.Failed) replies.get(0);
    }

    private Reply.Failed refusedSeat(Client client, String name, int rgb) {
        return refusal(onReply -> client.send(new Request.Ride(Name.of(name), Optional.of(new Colour(rgb))), onReply));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTakenNameOrColourHasItsCodeAndItsReasonInEitherProtocol(boolean classic) {
        network.seat("Name", classic);
        Client client = network.connect(classic).client;
        network.run(500);

        assertThat(refusedSeat(client, "Name", 2).code()).isEqualTo(ReasonCode.NAME_TAKEN);
        assertThat(refusedSeat(client, "Bo", 1).code()).isEqualTo(ReasonCode.COLOUR_TAKEN);
        assertThat(refusedSeat(client, "Bo", 1).reason()).startsWith("that colour is taken");
    }

    @Test
    void codesAreAskedForAgainAfterADropout() {
        SimulatedNetwork.Host ada = network.seat("Ada", false);
        ada.cutOff = true;
        network.run(12_000);
        ada.cutOff = false;
        network.run(1000);

        assertThat(refusal(onReply -> ada.client.send(new Request.SetSeats(5), onReply))
                        .code())
                .isEqualTo(ReasonCode.NOT_ALLOWED);
    }

    @ParameterizedTest
    @CsvSource({
        "the name Colour is taken: choose another, NAME_TAKEN",
        "Username already exists, NAME_TAKEN",
        "name too long, BAD_NAME",
        "that colour is taken by Name: choose another, COLOUR_TAKEN",
        "unknown color, BAD_COLOUR"
    })
    void anotherServersReasonIsGuessedFromItsWords(String reason, ReasonCode code) {
        network.interceptor = datagram -> datagram.startsWith("ADD USER") ? "FAILED " + reason : null;
        Client client = network.connect(true).client;
        network.runUntil(() -> client.room().may(Action.RIDE));

        assertThat(refusedSeat(client, "Ada", 1).code()).isEqualTo(code);
    }

    @ParameterizedTest
    @ValueSource(strings = {"the game is full", "the tournament has started"})
    void anyOtherReasonIsShownWhileTheRiderWaits(String reason) {
        network.interceptor = datagram -> datagram.startsWith("ADD USER") ? "FAILED " + reason : null;

        assertThat(network.seat("Ada", true).client.problem()).contains("No seat yet: " + reason + ".");
    }
}
