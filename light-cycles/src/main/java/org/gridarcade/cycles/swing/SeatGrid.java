package org.gridarcade.cycles.swing;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Color;
import java.awt.EventQueue;
import java.awt.Font;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.NextRider;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.swing.arena.RiderColours;
import org.gridarcade.cycles.swing.arena.Team;
import org.gridarcade.cycles.swing.look.Swatch;
import org.gridarcade.cycles.swing.look.Theme;
import org.gridarcade.cycles.swing.look.ValuePanel;

/** The seats of the next game, and who has them. */
record SeatGrid(List<Tile> taken, int free) {
    private static final Color READY = new Color(0x5BE39A);

    /** @param readiness empty on a classic server */
    record Tile(
            Rider rider, Optional<NextRider.Readiness> readiness, Optional<Team> team, boolean own, boolean canKick) {}

    static SeatGrid of(Client client) {
        RoomView room = client.room();
        List<Tile> tiles = new ArrayList<>();
        for (NextRider next : room.next().riders()) {
            boolean own = room.placeOf(next.rider().name()).isPresent();
            boolean canKick = room.may(Action.KICK) && !own && next.readiness() != NextRider.Readiness.BOT;
            tiles.add(new Tile(
                    next.rider(),
                    Optional.of(next.readiness()).filter(it -> !client.isClassic()),
                    Team.of(next.team()),
                    own,
                    canKick));
        }
        return new SeatGrid(tiles, seats(room) - tiles.size());
    }

    /** A final has seats for its riders alone, and even teams can leave a seat or two unused. */
    private static int seats(RoomView room) {
        Notice.Settings settings = room.settings();
        boolean isGameOn = room.game().filter(game -> game.outcome().isEmpty()).isPresent();
        return room.match().stage() == Notice.Match.Stage.FINAL && !isGameOn
                ? room.next().riders().size()
                : settings.seats() - settings.seats() % Math.max(1, settings.teams());
    }

    static ValuePanel<SeatGrid> panel(Consumer<Name> onKick) {
        return new ValuePanel<>(
                "wrap 4, fillx, gap 6", "[fill, sizegroup]", (panel, grid) -> grid.addTo(panel, onKick));
    }

    private void addTo(JPanel panel, Consumer<Name> onKick) {
        List<Color> colours = RiderColours.of(taken.stream().map(Tile::rider).toList());
        for (int i = 0; i < taken.size(); i++) {
            Tile tile = taken.get(i);
            Name name = tile.rider().name();
            JLabel label = Theme.label(
                    Team.mark(tile.team(), name) + (tile.own() ? " (you)" : ""),
                    13,
                    Font.BOLD,
                    tile.team().map(Team::colour).orElse(Theme.TEXT));
            label.setIcon(tile.team().isPresent() ? null : new Swatch(Optional.of(colours.get(i)), 14));
            JPanel seat = addSeat(panel, label, tile.own());
            tile.readiness().map(SeatGrid::readinessLabel).ifPresent(it -> seat.add(it, "gapleft 22, wmin 0"));
            if (tile.canKick()) {
                JButton kick = Theme.link("Kick", () -> kickUnlessClickedAgain(name, onKick));
                kick.putClientProperty(FlatClientProperties.STYLE, "foreground: #9FC4E8; font: -2; margin: 0,2,0,2");
                kick.getAccessibleContext().setAccessibleName("Kick " + name);
                seat.add(kick);
            }
        }
        for (int i = 0; i < free; i++) {
            JLabel label = Theme.label("Free seat", 13, Font.PLAIN, Theme.DIM);
            label.setIcon(new Swatch(Optional.empty(), 14));
            addSeat(panel, label, false);
        }
    }

    /** A kick moves the next rider's link under the pointer, where the rest of a double click would land. */
    private static void kickUnlessClickedAgain(Name name, Consumer<Name> onKick) {
        if (!(EventQueue.getCurrentEvent() instanceof MouseEvent click && click.getClickCount() > 1)) {
            onKick.accept(name);
        }
    }

    private static JPanel addSeat(JPanel grid, JLabel name, boolean own) {
        name.setIconTextGap(8);
        JPanel seat = Theme.group("gap 0, aligny center", "[grow][]");
        seat.putClientProperty(
                FlatClientProperties.STYLE, "border: 8,10,8,4," + (own ? "#30D5FF" : "#223653") + ",1,10");
        seat.add(name, "span, wmin 0");
        grid.add(seat, "w 0:100:, growy");
        return seat;
    }

    private static JLabel readinessLabel(NextRider.Readiness readiness) {
        return switch (readiness) {
            case READY -> Theme.label("Ready", 11, Font.BOLD, READY);
            case WAITING -> Theme.label("Not ready", 11, Font.PLAIN, Theme.DIM);
            case RIDING -> Theme.label("Riding", 11, Font.PLAIN, Theme.DIM);
            case BOT -> Theme.label("Bot", 11, Font.PLAIN, Theme.DIM);
        };
    }
}
