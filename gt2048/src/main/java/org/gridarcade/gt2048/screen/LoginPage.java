package org.gridarcade.gt2048.screen;

import org.gridarcade.gt2048.input.Command.Simple;
import org.gridarcade.gt2048.input.Key;
import org.gridarcade.gt2048.paint.Canvas;
import org.gridarcade.gt2048.paint.Colour;
import org.gridarcade.gt2048.paint.Layout;
import org.gridarcade.gt2048.paint.Palette;
import org.gridarcade.gt2048.paint.TextFormat;
import org.gridarcade.gt2048.scores.Username;
import org.gridarcade.gt2048.session.CommandPolicy;
import org.gridarcade.gt2048.session.Session;

/** Asks who is playing, and starts their game: on new tiles, or on the last player's for a race. */
final class LoginPage implements Page {
    private static final int FIELD_COLUMNS = 36;
    private static final int ROWS = 14;
    private static final int RIVAL_COLUMNS = 12;
    private static final String LOGO = "2048";
    private static final int LOGO_PITCH = 9;

    private final PageController pages;
    private final Session session;
    private String name = "";
    private String problem = "";
    private boolean sameTiles;

    LoginPage(PageController pages, Session session) {
        this.pages = pages;
        this.session = session;
    }

    @Override
    public void press(Key key) {
        problem = "";
        if (key instanceof Key.Typed typed) {
            type(typed.codePoint());
        } else if (key == Key.Control.BACKSPACE && !name.isEmpty()) {
            name = name.substring(0, name.offsetByCodePoints(name.length(), -1));
        } else if (key == Key.Control.TAB && offersRace()) {
            sameTiles = !sameTiles;
        } else if (key == Key.Control.ENTER) {
            logIn();
        } else if (key == Key.Control.ESCAPE && isFirstLogin()) {
            pages.close();
        } else if (key == Key.Control.ESCAPE) {
            pages.showGame();
        }
    }

    @Override
    public void paste(Key.Typed character) {
        press(character);
    }

    private void type(int codePoint) {
        if (name.codePointCount(0, name.length()) < Username.MAX_LENGTH) {
            name += Character.toString(codePoint);
        } else {
            problem = "A name has at most " + Username.MAX_LENGTH + " characters.";
        }
    }

    private void logIn() {
        Username user;
        try {
            user = new Username(name);
        } catch (IllegalArgumentException refused) {
            problem = "Sorry, " + refused.getMessage() + ".";
            return;
        }
        if (sameTiles) {
            session.race(user);
        } else {
            session.play(user);
        }
        pages.showGame();
    }

    private boolean offersRace() {
        return CommandPolicy.FULL_SCREEN
                .permission(Simple.CHANGE_PLAYER, session)
                .isOffered();
    }

    private boolean isFirstLogin() {
        return session.phase() == Session.Phase.LOGIN;
    }

    @Override
    public void draw(Canvas canvas, Layout layout) {
        Palette palette = canvas.palette();
        int top = (canvas.rows() - ROWS) / 2;
        int left = canvas.leftToCentre(FIELD_COLUMNS);
        drawLogo(canvas, left + 1, top);
        canvas.centre(top + 4, "GT 2048: slide, merge, and make 2048.", palette.faint());
        canvas.centre(top + 6, "What is your username?", palette.text());
        canvas.fill(left, 2 * (top + 8) - 1, FIELD_COLUMNS, 4, palette.slot());
        String shown = TextFormat.shorten(name, FIELD_COLUMNS - 3);
        canvas.bold(left + 1, top + 8, shown, palette.text());
        canvas.bold(left + 1 + TextFormat.width(shown), top + 8, "_", palette.accent());
        boolean abandons = problem.isEmpty() && session.phase() == Session.Phase.PLAYING;
        if (offersRace()) {
            String rival = TextFormat.shorten(session.current().user().toString(), RIVAL_COLUMNS);
            String choice = (sameTiles ? "[x]" : "[ ]") + " Same tiles as " + rival + " (Tab)";
            canvas.centre(top + 10, choice, sameTiles ? palette.accent() : palette.text());
        }
        int row = top + 11;
        for (String line :
                TextFormat.wrap(abandons ? "This abandons the game in progress." : problem, canvas.columns())) {
            canvas.centre(row++, line, palette.accent());
        }
        canvas.centre(top + 13, isFirstLogin() ? "Enter play    Esc quit" : "Enter play    Esc back", palette.faint());
    }

    private static void drawLogo(Canvas canvas, int left, int top) {
        boolean themed = canvas.settings().isThemed();
        for (int i = 0; i < LOGO.length(); i++) {
            Colour colour = canvas.palette().tile(4 << (3 * i));
            int x = left + i * LOGO_PITCH;
            canvas.fill(x, 2 * top, LOGO_PITCH - 2, 6, themed ? colour : Colour.DEFAULT);
            canvas.bold(x + 3, top + 1, LOGO.substring(i, i + 1), Palette.foregroundOn(colour));
        }
    }
}
