package org.gridarcade.cycles.swing;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComponent;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.rules.Teams;
import org.gridarcade.cycles.swing.arena.Team;

/** Lets a host move someone to another team, from the next game on. */
final class TeamMover {
    private final NamePicker picker = new NamePicker("Move…");
    private final List<JButton> teams = new ArrayList<>();

    TeamMover(Consumer<Request> ask) {
        for (int number = 0; number < Teams.MAX; number++) {
            Team team = new Team(number);
            JButton button = picker.offer(
                    Team.mark(Optional.of(team), "").strip(),
                    name -> ask.accept(new Request.SetTeam(name, team.number())));
            button.putClientProperty(FlatClientProperties.STYLE, "margin: 6,3,6,3; minimumWidth: 0");
            button.setForeground(team.colour());
            button.setToolTipText("Move to the " + team.name());
            button.getAccessibleContext().setAccessibleName(button.getToolTipText());
            teams.add(button);
        }
    }

    JComponent component() {
        return picker.component();
    }

    void refresh(RoomView room) {
        int count = room.settings().teams();
        IntStream.range(0, Teams.MAX).forEach(team -> teams.get(team).setVisible(team < count));
        picker.display(IntStream.range(0, count)
                .mapToObj(room::members)
                .flatMap(List::stream)
                .toList());
    }
}
