package org.gridarcade.cycles.swing;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.awt.Container;
import java.awt.Font;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.plaf.basic.BasicHTML;
import javax.swing.text.JTextComponent;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.client.Discovery;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Beacon;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Phase;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.store.Settings;
import org.gridarcade.cycles.swing.arena.Headless;
import org.gridarcade.cycles.swing.flow.Captions;
import org.gridarcade.cycles.swing.flow.Opponents;
import org.gridarcade.cycles.swing.flow.WindowFixture;
import org.gridarcade.cycles.swing.keys.KeyBindings;
import org.gridarcade.cycles.swing.look.Theme;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The screens' components, which need no display until they are put in a frame. */
@ExtendWith(Headless.class)
class ScreensTest {
    private final WindowFixture fixture = new WindowFixture(3);
    private final WindowFixture.TestWindow ada = fixture.open();

    private static <T> List<T> all(Class<T> kind, Component root) {
        Stream<T> inner = root instanceof Container parent
                ? Stream.of(parent.getComponents()).flatMap(child -> all(kind, child).stream())
                : Stream.empty();
        return Stream.concat(Stream.of(root).filter(kind::isInstance).map(kind::cast), inner)
                .toList();
    }

    private static void click(Component screen, String text) {
        all(AbstractButton.class, screen).stream()
                .filter(button -> button.getText().contains(text))
                .findFirst()
                .orElseThrow()
                .doClick(0);
    }

    private StartScreen start(List<Discovery.Found> found, String... riders) {
        StartScreen start = new StartScreen(
                ada.navigator, Settings.NONE.withPlayers(WindowFixture.typed(riders)), () -> found, () -> {});
        start.refresh();
        return start;
    }

    @Test
    void aRefusalStandsBeneathItsOwnRidersFields() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            StartScreen start = start(List.of(), "Ada plaid", "Bo");

            click(start.component(), "Join");
            start.refresh();

            assertThat(all(JTextComponent.class, start.component()))
                    .extracting(JTextComponent::getText)
                    .containsSequence(
                            "plaid", "A colour is a common name such as red, cyan or orange, or #RRGGBB.", "Bo");
            assertThat(all(JTextField.class, start.component()))
                    .filteredOn(field -> field.getClientProperty(FlatClientProperties.OUTLINE) != null)
                    .extracting(JTextField::getText)
                    .containsExactly("plaid");
        });
    }

    @Test
    void aServerFoundOnTheNetworkIsJoinedWithAClickAndItsLobbyShowsWhoIsIn() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            Endpoint address = Endpoint.server("10.0.0.5:4000");
            Beacon beacon = new Beacon(4000, Name.of("attic"), Phase.WAITING, 1, 3);
            fixture.seat("Bo");

            click(start(List.of(new Discovery.Found(address, beacon)), "Ada").component(), "1 of 3 seats taken");
            fixture.pass(0.5);
            LobbyScreen lobby = new LobbyScreen(ada.navigator, ada.settingsStore, ada.keyHandler);
            lobby.refresh(ada.session());

            assertThat(all(JLabel.class, lobby.component()))
                    .extracting(JLabel::getText)
                    .containsSequence(
                            "Waiting for 1 more rider",
                            "On 10.0.0.5:4000",
                            "Run by the server's operator  ·  Classic rules",
                            "Bo",
                            "Not ready",
                            "Ada (you)",
                            "Not ready",
                            "Free seat");
        });
    }

    @Test
    void theHostsLobbyChangesTheRoomAndKicks() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            ada.host(4, "Ada");
            fixture.open().join("Bo");
            LobbyScreen lobby = new LobbyScreen(ada.navigator, ada.settingsStore, ada.keyHandler);
            lobby.refresh(ada.session());

            click(lobby.component(), "Kick");
            all(JComboBox.class, lobby.component()).stream()
                    .filter(box -> box.getParent().isVisible())
                    .limit(5)
                    .forEach(box -> {
                        box.setSelectedIndex(1);
                        fixture.pass(0.3);
                        lobby.refresh(ada.session());
                    });
            lobby.refresh(ada.session());

            assertThat(all(JLabel.class, lobby.component()))
                    .extracting(JLabel::getText)
                    .contains("You are the host  ·  Rush rules  ·  First to 3", "Bot")
                    .doesNotContain("Bo");
        });
    }

    @Test
    void aSeatThatEvenTeamsCannotUseIsNotShownAsFree() {
        ada.host(5, "Ada");
        ada.ask("HOLD on");
        ada.ask("SET teams 2");
        Stream.of("Bo", "Cy", "Di", "Eve").forEach(name -> fixture.open().join(name));

        SeatGrid grid = SeatGrid.of(ada.session().client());

        assertThat(grid.taken()).hasSize(4);
        assertThat(grid.free()).isZero();
    }

    @Test
    void theHostKicksSomeoneWhoWaitsInLine() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            ada.host(2, "Ada");
            Stream.of("Bo", "Cy", "Di", "Dot", "Eve")
                    .forEach(name -> fixture.open().join(name));
            HostPanel host = new HostPanel(ada.navigator, 3);
            host.refresh(ada.room());

            JComboBox<?> waiting = all(JComboBox.class, host.component()).get(6);
            waiting.setSelectedItem("Eve");
            fixture.kick("Di");
            fixture.open().join("Flo");
            fixture.open().join("Gus");
            host.refresh(ada.room());

            for (int clicks = 0; clicks < 2; clicks++) {
                click(host.component(), "Kick");
                fixture.pass(0.3);
                host.refresh(ada.room());
            }

            assertThat(IntStream.range(0, waiting.getItemCount())
                            .mapToObj(i -> waiting.getItemAt(i).toString()))
                    .containsExactly("Someone…", "Bo", "Cy", "Dot", "Flo", "Gus");
        });
    }

    @Test
    void theHostLetsAKickedPlayerBackAndIsOfferedNoMoreBotsThanFit() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            ada.host(3, "Ada");
            fixture.open().join("Bo");
            ada.ask("KICK Bo");
            fixture.pass(0.3);
            HostPanel host = new HostPanel(ada.navigator, 3);
            host.refresh(ada.room());
            assertThat(all(JComboBox.class, host.component()).get(1).getItemCount())
                    .isEqualTo(3);
            assertThat(ada.room().barred()).containsExactly(Name.of("Bo"));

            all(JComboBox.class, host.component()).get(8).setSelectedItem("Bo");
            host.refresh(ada.room());
            click(host.component(), "Let back");
            fixture.pass(0.3);

            assertThat(ada.room().barred()).isEmpty();
        });
    }

    @Test
    void aHostHoldsInACountdownAndKicksWhileRiding() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            ada.host(3, "Ada");
            Stream.of("Bo", "Cy").forEach(name -> fixture.open().join(name));
            ArenaControls controls = new ArenaControls(ada.navigator, ada.keyHandler);
            click(controls.component(), "Hold");
            fixture.pass(5);
            assertThat(Captions.lobby(ada.session())).isEqualTo("On hold");

            controls.refresh(ada.session());
            click(controls.component(), "End hold");
            fixture.pass(4);
            controls.refresh(ada.session());
            all(JComboBox.class, controls.component()).stream()
                    .filter(list -> list.getItemAt(0).equals("Someone…"))
                    .forEach(list -> list.setSelectedItem("Cy"));
            controls.refresh(ada.session());
            click(controls.component(), "Kick");
            fixture.pass(0.3);

            assertThat(ada.session().isRiding()).isTrue();
            assertThat(ada.room().barred()).containsExactly(Name.of("Cy"));
        });
    }

    @Test
    void theSettingsStayOpenWhenAChoiceStartsTheCountdown() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            ada.host(4, "Ada");
            HostPanel host = new HostPanel(ada.navigator, 3);
            host.refresh(ada.room());

            all(JComboBox.class, host.component()).get(1).setSelectedItem("3 bots");
            fixture.pass(1);

            assertThat(ada.session().isRiding()).isTrue();
            assertThat(ada.session().isHostPanelOpen()).isTrue();
        });
    }

    @Test
    void thePartOfANameThatFitsIsOffered() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            StartScreen start = start(List.of(), "Augusta-Ada-King-Noel");
            click(start.component(), "Join");
            start.refresh();

            click(start.component(), "Use Augusta-Ada-King");
            click(start.component(), "Join");
            fixture.pass(0.5);

            assertThat(ada.room().placeOf(Name.of("Augusta-Ada-King"))).isPresent();
        });
    }

    @Test
    void playingBotsInsteadBringsBotsThoughNoneWereChosenLast() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            ada.navigator.preferences().setOpponents(new Opponents(0, Level.NORMAL));
            ada.join("Ada");

            click(new LobbyScreen(ada.navigator, ada.settingsStore, ada.keyHandler).component(), "Play bots instead");
            fixture.pass(0.5);

            assertThat(ada.session().isRiding()).isTrue();
            assertThat(ada.navigator.preferences().opponents()).isEqualTo(new Opponents(3, Level.NORMAL));
        });
    }

    @Test
    void theRideButtonSaysWhenItWillBeginANewMatch() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            ada.navigator.play(WindowFixture.typed("Ada"));
            ada.crash();
            RideButtons buttons = new RideButtons(ada.navigator);
            buttons.refresh(ada.session());
            assertThat(buttons.ride.getText()).isEqualTo("Next round (Enter)");

            ada.navigator.preferences().setRules(RuleSet.RUSH);
            buttons.refresh(ada.session());

            assertThat(buttons.ride.getText()).isEqualTo("New match (Enter)");
        });
    }

    @Test
    void theTimerIsShownWhileOnlyBotsRideOnceAnyoneIsReady() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            ada.host(4, "Ada");
            WindowFixture.TestWindow bo = fixture.open().join("Bo");
            ada.ask("SET seats 6");
            ada.ask("SET bots 4 normal");
            ada.crash();
            bo.crash();
            ArenaControls controls = new ArenaControls(ada.navigator, ada.keyHandler);
            Supplier<Stream<String>> shown = () -> {
                controls.refresh(ada.session());
                return all(JLabel.class, controls.component()).stream()
                        .filter(JLabel::isVisible)
                        .map(JLabel::getText);
            };
            assertThat(shown.get()).noneMatch(text -> text.contains("game"));

            bo.navigator.rideNext();
            fixture.pass(2);

            assertThat(ada.session().isGameOn()).isTrue();
            assertThat(shown.get()).anyMatch(text -> text.matches("Next game in \\d+ s"));
        });
    }

    @Test
    void aKeyIsReboundByClickingItAndPressingAnotherThatIsNotReserved() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            KeysScreen keys = new KeysScreen(ada.settingsStore, () -> {});
            keys.refresh();

            click(keys.component(), "↑");
            keys.press(KeyBindings.MUTE);
            keys.press(KeyEvent.VK_NUMPAD8);

            assertThat(ada.saved)
                    .singleElement()
                    .satisfies(saved -> assertThat(saved.keys().get(1)).startsWith("NUMPAD8 LEFT"));
        });
    }

    @Test
    void textIsNeverTakenForHtml() throws Exception {
        SwingUtilities.invokeAndWait(() -> assertThat(List.<JComponent>of(
                        Theme.label("<html><b>Bo", 12, Font.PLAIN, Theme.TEXT), Theme.button("<html><b>Bo", () -> {})))
                .allMatch(component -> component.getClientProperty(BasicHTML.propertyKey) == null));
    }
}
