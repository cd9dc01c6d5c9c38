package org.gridarcade.cycles.swing.flow;

import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.store.Settings;
import org.gridarcade.cycles.swing.keys.SettingsStore;

/** How the player likes to play. Every screen shows the same choices, and they are remembered. */
public final class Preferences {
    private final SettingsStore store;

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

    public void setLevel(Level level) {
        setOpponents(new Opponents(opponents().bots(), level));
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

    /** Whether the player has yet to finish a game under these rules. */
    public boolean needsTips(RuleSet rules) {
        return !riding().explained().contains(rules.name());
    }

    /** Gives a session the cruising speed, and notes when the player has finished a game there. */
    void follow(ServerSession session) {
        session.client().setCruisingSpeed(cruisingSpeed());
        session.room()
                .game()
                .filter(game ->
                        game.outcome().isPresent() && session.names().stream().anyMatch(session::isOwn))
                .map(game -> game.timing().rules())
                .filter(this::needsTips)
                .flatMap(rules -> RuleSet.named(rules.name()))
                .ifPresent(rules -> setRiding(riding().withExplained(rules)));
    }

    private Settings.Riding riding() {
        return store.settings().riding();
    }

    private void setRiding(Settings.Riding riding) {
        store.update(settings -> settings.withRiding(riding));
    }
}
