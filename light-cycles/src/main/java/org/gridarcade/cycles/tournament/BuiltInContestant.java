package org.gridarcade.cycles.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.gridarcade.cycles.bot.ProtocolBot;

/** A built-in bot, on the game's own thread. */
final class BuiltInContestant implements Contestant {
    private final ProtocolBot bot;
    private final List<String> unread = new ArrayList<>();

    BuiltInContestant(ProtocolBot bot) {
        this.bot = bot;
    }

    @Override
    public void greet(String welcome) {}

    @Override
    public void move(List<String> notices, UnaryOperator<String> server) {
        unread.addAll(notices);
        List<String> requests = bot.answer(unread);
        unread.clear();
        requests.forEach(request -> unread.add(server.apply(request)));
    }

    @Override
    public boolean finish(List<String> notices) {
        return true;
    }

    @Override
    public String standardError() {
        return "";
    }

    @Override
    public void close() {}
}
