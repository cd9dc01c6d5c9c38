package org.gridarcade.cycles.swing;

import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.MatchScore;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.RoomView;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.swing.flow.Navigator;
import org.gridarcade.cycles.swing.flow.RoomCaptions;
import org.gridarcade.cycles.swing.flow.ServerSession;
import org.gridarcade.cycles.swing.look.Choice;
import org.gridarcade.cycles.swing.look.Theme;

/** A host's choices: seats, bots, rules, the match and who may be here. They show what the server has confirmed. */
final class HostPanel {
    private static final List<Integer> MATCH_TARGETS = List.of(0, 3, 5, 10, 15, 20, 30, 50);

    private final Navigator navigator;
    private final Choice<Integer> seats;
    private final Choice<Integer> bots;
    private final Choice<Level> level;
    private final Choice<Integer> match;
    private final Choice<RuleSet> rules;
    private final NamePicker kick;
    private final NamePicker allow;
    private final NamePicker free;
    private final JPanel panel = Theme.group("fillx, gap 6", "[fill]");

    HostPanel(Navigator navigator) {
        this.navigator = navigator;
        seats = Choices.seats(count -> navigator.ask(new Request.SetSeats(count)));
        bots = Choices.bots(count -> setBots());
        level = Choices.level(chosen -> setBots());
        match = new Choice<>(
                "Match", MATCH_TARGETS, RoomCaptions::match, target -> navigator.ask(new Request.SetMatch(target)));
        rules = Choices.rules(chosen -> {
            navigator.preferences().setRules(chosen);
            navigator.ask(new Request.SetRules(chosen));
        });
        kick = new NamePicker("In line or away", "Kick", name -> navigator.ask(new Request.Kick(name)));
        allow = new NamePicker("Kicked out", "Allow", name -> navigator.ask(new Request.Allow(name)));
        free = new NamePicker("Name kept, with points", "Free", name -> navigator.ask(new Request.Free(name)));
        Stream.of(seats, bots, level, rules, match).forEach(choice -> panel.add(choice.component(), "wmin 0"));
        Stream.of(kick, allow, free).forEach(picker -> panel.add(picker.component(), "newline, span, wmin 0"));
    }

    private void setBots() {
        navigator.ask(new Request.SetBots(bots.selected(), level.selected().toString()));
    }

    JComponent component() {
        return panel;
    }

    void refresh(RoomView room) {
        panel.setVisible(room.may(Action.SET));
        Notice.Settings settings = room.settings();
        seats.display(settings.seats());
        bots.display(Choices.range(0, settings.seats() - 1), settings.bots());
        level.display(Level.named(settings.level()).orElse(Level.NORMAL));
        rules.display(settings.rules());
        match.display(MATCH_TARGETS, settings.matchTarget());

        List<Name> away = namesOf(room, MatchScore.Presence.AWAY).toList();
        Stream<Name> departedBots = namesOf(room, MatchScore.Presence.BOT)
                .filter(name -> !room.bots().containsKey(name))
                .filter(name -> room.next().riders().stream()
                        .noneMatch(next -> next.rider().name().equals(name)));
        kick.display(others(
                room,
                Stream.concat(room.queue().stream(), away.stream())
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
