package org.gridarcade.cycles.swing;

import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.NextRider;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.Rider;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.RoomCaptions;
import org.gridarcade.cycles.swing.flow.ServerSession;
import org.gridarcade.cycles.swing.look.Choice;
import org.gridarcade.cycles.swing.look.Theme;

/** A host's choices: the game, the teams and who may be here. They show what the server has confirmed. */
final class HostPanel {
    private static final List<Integer> MATCH_TARGETS = List.of(0, 3, 5, 10, 15, 20, 30, 50);

    private final Navigator navigator;
    private final Choice<Integer> seats;
    private final Choice<Integer> bots;
    private final Choice<Level> level;
    private final Choice<Integer> match;
    private final Choice<RuleSet> rules;
    private final Choice<Integer> teams;
    private final NamePicker people = new NamePicker("Someone…");
    private final NamePicker allow = new NamePicker("Kicked out…");
    private final NamePicker free = new NamePicker("Away, with points…");
    private final JButton pass;
    private final TeamMover mover;
    private final JPanel panel;

    /** @param columns how many lists of settings stand side by side */
    HostPanel(Navigator navigator, int columns) {
        panel = Theme.group("fillx, gap 4, wrap " + columns, "[fill, sizegroup]");
        this.navigator = navigator;
        seats = Choices.seats(count -> ask(new Request.SetSeats(count)));
        bots = Choices.bots(count -> setBots());
        level = Choices.level(chosen -> setBots());
        match = new Choice<>("Match", MATCH_TARGETS, RoomCaptions::match, target -> ask(new Request.SetMatch(target)));
        rules = Choices.rules(chosen -> {
            navigator.preferences().setRules(chosen);
            ask(new Request.SetRules(chosen));
        });
        teams = Choices.teams(count -> ask(new Request.SetTeams(count)));
        mover = new TeamMover(this::ask);
        people.offer("Kick", name -> ask(new Request.Kick(name)));
        pass = people.offer("Make host", name -> ask(new Request.Pass(name)));
        allow.offer("Let back", name -> ask(new Request.Allow(name)));
        free.offer("Free the name", name -> ask(new Request.Free(name)));
        Stream.of(seats, bots, level, rules, match, teams).forEach(choice -> panel.add(choice.component(), "w 0:60:"));
        Stream.of(people.component(), mover.component(), allow.component(), free.component())
                .forEach(row -> panel.add(row, "span, wmin 0"));
    }

    private void ask(Request request) {
        navigator.inSession(ServerSession::noteHostAtWork);
        navigator.ask(request);
    }

    private void setBots() {
        ask(new Request.SetBots(bots.selected(), level.selected().toString()));
    }

    JComponent component() {
        return panel;
    }

    void refresh(RoomView room) {
        if (panel.isShowing() && Choice.isAnyOpen()) {
            navigator.inSession(ServerSession::noteHostAtWork);
        }
        Notice.Settings settings = room.settings();
        seats.display(settings.seats());
        bots.display(Choices.range(0, settings.seats() - 1), settings.bots());
        level.display(Level.named(settings.level()).orElse(Level.NORMAL));
        rules.display(settings.rules());
        match.display(MATCH_TARGETS, settings.matchTarget());

        teams.display(settings.teams());
        mover.refresh(room);
        pass.setVisible(room.may(Action.PASS));
        List<Name> away = namesOf(room, MatchScore.Presence.AWAY).toList();
        Stream<Name> departedBots = namesOf(room, MatchScore.Presence.BOT)
                .filter(name -> !room.bots().containsKey(name))
                .filter(name -> room.next().riders().stream()
                        .noneMatch(next -> next.rider().name().equals(name)));
        Stream<Name> riding = room.game().filter(game -> game.outcome().isEmpty()).stream()
                .flatMap(game -> game.riders().stream())
                .map(Rider::name)
                .filter(name -> !room.bots().containsKey(name));
        Stream<Name> next = room.next().riders().stream()
                .filter(rider -> rider.readiness() != NextRider.Readiness.BOT)
                .map(rider -> rider.rider().name());
        people.display(others(
                room,
                Stream.of(riding, next, room.queue().stream(), away.stream())
                        .flatMap(names -> names)
                        .distinct()
                        .filter(name -> !room.barred().contains(name))));
        allow.display(room.may(Action.KICK) ? room.barred() : List.of());
        free.display(others(room, Stream.concat(away.stream(), departedBots)));
    }

    private static Stream<Name> namesOf(RoomView room, MatchScore.Presence presence) {
        return room.scores().stream()
                .filter(score -> score.presence() == presence)
                .map(MatchScore::name);
    }

    /** Those of these names that the host may act on. */
    private List<Name> others(RoomView room, Stream<Name> names) {
        List<Name> own = navigator.session().map(ServerSession::names).orElse(List.of());
        return names.filter(name -> room.may(Action.KICK) && !own.contains(name))
                .toList();
    }
}
