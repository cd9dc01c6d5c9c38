package org.gridarcade.cycles.swing.keys;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.KeyStroke;
import org.gridarcade.cycles.store.Settings;

/**
 * Which key does what, for each of the four places at the keyboard. No key does two things.
 *
 * @param codes key codes, place by place, each in the order of {@link RiderControl}
 */
public record KeyBindings(List<Integer> codes) {
    public static final int RIDE = KeyEvent.VK_ENTER;
    public static final int LEAVE = KeyEvent.VK_ESCAPE;
    public static final int MUTE = KeyEvent.VK_M;
    public static final int PAUSE = KeyEvent.VK_P;
    public static final int FULL_SCREEN = KeyEvent.VK_F11;
    /** Acts only on the result screen, so it may also be bound to steering. */
    public static final int REPLAY = KeyEvent.VK_R;

    /** Acts only while no person rides, so it too may be bound to steering. */
    public static final int START_NOW = KeyEvent.VK_B;

    /** These two act only once everyone at the keyboard is out, so they too may be bound to steering. */
    public static final int FAST_FORWARD = KeyEvent.VK_F;

    public static final int SKIP = KeyEvent.VK_X;

    private static final List<RiderControl> CONTROLS = List.of(RiderControl.values());
    private static final Set<Integer> RESERVED =
            Set.of(RIDE, LEAVE, MUTE, PAUSE, KeyEvent.VK_TAB, KeyEvent.VK_UNDEFINED);
    private static final List<String> STANDARD_NAMES =
            List.of("W A S D E Q SPACE", "UP LEFT DOWN RIGHT PERIOD COMMA SLASH", "I J K L O U N", "T F G H Y R V");

    public static final KeyBindings STANDARD = new KeyBindings(
            STANDARD_NAMES.stream().flatMap(names -> codes(names).stream()).toList());

    /** A control of one place at the keyboard, counted from 0. */
    public record Slot(int place, RiderControl control) {
        private int index() {
            return place * CONTROLS.size() + CONTROLS.indexOf(control);
        }
    }

    public KeyBindings {
        codes = List.copyOf(codes);
    }

    /** Reads what {@link #names} wrote. A place whose keys cannot be read keeps the standard ones. */
    public static KeyBindings of(List<String> names) {
        KeyBindings bindings = STANDARD;
        for (int place = 0; place < Math.min(names.size(), Settings.MAX_PLAYERS); place++) {
            List<Integer> codes = codes(names.get(place));
            if (codes.size() == CONTROLS.size() && codes.stream().allMatch(KeyBindings::canBind)) {
                for (RiderControl control : CONTROLS) {
                    bindings = bindings.with(new Slot(place, control), codes.get(CONTROLS.indexOf(control)));
                }
            }
        }
        return bindings;
    }

    private static List<Integer> codes(String names) {
        return Stream.of(names.strip().toUpperCase(Locale.ROOT).split("\\s+"))
                .map(KeyBindings::code)
                .toList();
    }

    private static int code(String name) {
        if (name.matches("#\\d{1,9}")) {
            return Integer.parseInt(name.substring(1));
        }
        KeyStroke stroke = KeyStroke.getKeyStroke(name);
        return stroke == null ? KeyEvent.VK_UNDEFINED : stroke.getKeyCode();
    }

    /** A line of key names for each place. */
    public List<String> names() {
        return IntStream.range(0, Settings.MAX_PLAYERS)
                .mapToObj(place -> CONTROLS.stream()
                        .map(control -> name(key(new Slot(place, control))))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    /** Keys such as Ö have no name in Java, and go by their number. */
    private static String name(int code) {
        String name = KeyStroke.getKeyStroke(code, 0).toString().replace("pressed ", "");
        return code(name) == code ? name : "#" + code;
    }

    public static boolean canBind(int code) {
        return !RESERVED.contains(code);
    }

    /** Binds a key. If it was in use, that control takes this slot's old key, so that none is left without. */
    public KeyBindings with(Slot slot, int code) {
        List<Integer> changed = new ArrayList<>(codes);
        if (codes.contains(code)) {
            changed.set(codes.indexOf(code), key(slot));
        }
        changed.set(slot.index(), code);
        return new KeyBindings(changed);
    }

    public int key(Slot slot) {
        return codes.get(slot.index());
    }

    public Optional<Slot> slotOf(int code) {
        int index = codes.indexOf(code);
        return index < 0
                ? Optional.empty()
                : Optional.of(new Slot(index / CONTROLS.size(), CONTROLS.get(index % CONTROLS.size())));
    }

    /** The places whose keys steer a player. Someone alone has the first two, and so both WASD and the arrows. */
    public static List<Integer> placesOf(int player, int players) {
        return players == 1 ? List.of(0, 1) : List.of(player);
    }

    /** What is printed on a key. */
    public static String cap(int code) {
        return switch (code) {
            case KeyEvent.VK_UP -> "↑";
            case KeyEvent.VK_LEFT -> "←";
            case KeyEvent.VK_DOWN -> "↓";
            case KeyEvent.VK_RIGHT -> "→";
            case KeyEvent.VK_PERIOD -> ".";
            case KeyEvent.VK_COMMA -> ",";
            case KeyEvent.VK_SLASH -> "/";
            case KeyEvent.VK_MINUS -> "-";
            case KeyEvent.VK_PLUS -> "+";
            case KeyEvent.VK_PAGE_UP -> "PgUp";
            case KeyEvent.VK_PAGE_DOWN -> "PgDn";
            case KeyEvent.VK_ESCAPE -> "Esc";
            default -> KeyEvent.getKeyText(code);
        };
    }
}
