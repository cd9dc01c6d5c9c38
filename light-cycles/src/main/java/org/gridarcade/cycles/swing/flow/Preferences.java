package org.gridarcade.cycles.swing.flow;

import java.util.HashSet;
import java.util.Set;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.store.Settings;
import org.gridarcade.cycles.swing.keys.SettingsStore;

/** How the player likes to play. Every screen shows the same choices, and they are remembered. */
public final class Preferences {
    /** A first game can be over in seconds, which is too soon to have read its tips. */
    private static final int TIP_FRAMES = 10 * Grid.FRAMES_PER_SECOND;

    private final SettingsStore store;
    private final Set<RuleSet> tipsRead = new HashSet<>();
    private int teams;

    Preferences(SettingsStore store) {
        this.store = store;
    }

    /** The bots of the next solo match. */
    public Opponents opponents() {
        return Opponents.of(store.settings());
    }

    public void setOpponents(Opponents next) {
        store.update(settings -> settings.withOpponents(new Settings.Bots(next.bots(), next.level())));
    }

    /** Chooses the usual number of bots if none are chosen, for a player who has just asked for bots. */
    public void ensureBots() {
        if (opponents().bots() == 0) {
            setOpponents(new Opponents(Opponents.DEFAULT.bots(), opponents().level()));
        }
    }

    public void setLevel(Level level) {
        setOpponents(new Opponents(opponents().bots(), level));
    }

    /** The number of teams in the next solo match. Every run begins with none. */
    public int teams() {
        return teams;
    }

    public void setTeams(int count) {
        teams = count;
    }

    /** The rules of the next solo match, hosted server or new room. */
    public RuleSet rules() {
        return riding().rules();
    }

    public void setRules(RuleSet rules) {
        setRiding(new Settings.Riding(rules, cruisingSpeed(), riding().explained()));
    }

    public int cruisingSpeed() {
        return riding().cruisingSpeed();
    }

    public void setCruisingSpeed(int speed) {
        setRiding(new Settings.Riding(rules(), speed, riding().explained()));
    }

    /** Whether the player has yet to finish a game under these rules that left time to read the tips. */
    public boolean needsTips(RuleSet rules) {
        return !riding().explained().contains(rules.name());
    }

    /** Gives a session the cruising speed, and notes when its tips have been read. */
    void follow(ServerSession session) {
        session.client().setCruisingSpeed(cruisingSpeed());
        session.room().game().filter(game -> needsTips(game.timing().rules())).ifPresent(game -> {
            RuleSet rules = game.timing().rules();
            if (session.isRiding() && game.frame() >= TIP_FRAMES) {
                tipsRead.add(rules);
            } else if (tipsRead.remove(rules)) {
                setRiding(riding().withExplained(rules));
            }
        });
    }

    private Settings.Riding riding() {
        return store.settings().riding();
    }

    private void setRiding(Settings.Riding riding) {
        store.update(settings -> settings.withRiding(riding));
    }
}
