package org.gridarcade.cycles.swing;

import java.awt.Color;
import java.awt.Font;
import java.util.List;
import java.util.Optional;
import org.gridarcade.cycles.client.Scene;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.swing.look.Paints;
import org.gridarcade.cycles.swing.look.Pen;
import org.gridarcade.cycles.swing.look.Theme;

/** Paints one cycle's speed, wall switch and charge in the side panel. Each method returns where it ends. */
final class Gauges {
    private static final int WIDTH = SidePanel.WIDTH;
    private static final int BAR_LEFT = 73;
    private static final int STEP = 20;
    private static final int TIP_LINE = 16;

    private final Pen pen;
    private final RuleSet rules;
    private final int speedFloor;
    private final Color colour;

    /** Empty once the rider is out. */
    private final Optional<CycleState> state;

    Gauges(Pen pen, Scene scene, int rider, Color colour) {
        this.pen = pen;
        this.colour = colour;
        rules = scene.game().timing().rules();
        speedFloor = rules.speedFloor((int) Math.ceil(scene.time()));
        state = scene.figures().stream()
                .map(Scene.Figure::state)
                .filter(it -> it.rider() == rider)
                .findFirst();
    }

    /** With tips, each gauge has beneath it what it is for. */
    double paint(String name, double top, boolean withTips) {
        pen.style(15, Font.BOLD, colour).fitted(name, 0, top + 15, WIDTH);
        double y = speed(top + 24);
        if (withTips) {
            y = tip(
                    y,
                    "Go fast to cut a rival off.",
                    speedFloor > 0 ? "The lowest speed keeps rising." : "Go slow for tight turns.");
        }
        y = wall(y);
        if (withTips) {
            y = tip(
                    y,
                    "Wall off leaves a gap to escape by.",
                    rules.hasCharge() ? "It drains the charge, which refills." : "Only the wall that you lay scores.");
        }
        return y;
    }

    /** The steps that the rules allow no going below are underlined. */
    private double speed(double y) {
        int speed = state.map(CycleState::speed).orElse(0);
        pen.style(12, Font.PLAIN, Theme.DIM).left("Speed", 0, y + 11);
        pen.style(14, Font.BOLD, Theme.TEXT).right(Integer.toString(speed), 64, y + 11);
        for (int step = 0; step < Grid.MAX_SPEED; step++) {
            pen.box(BAR_LEFT + step * STEP, y, STEP - 3, 12, 3, step < speed ? colour : Theme.LINE);
        }
        pen.box(BAR_LEFT, y + 14, speedFloor * STEP - 3, 2, 0, Theme.WARNING);
        return y + 22;
    }

    private double wall(double y) {
        boolean wallOn = state.map(CycleState::wallOn).orElse(false);
        String label = state.isEmpty() ? "OUT" : wallOn ? "WALL ON" : "WALL OFF";
        pen.box(0, y, 84, 20, 20, wallOn ? colour : Theme.LINE);
        pen.style(11, Font.BOLD, wallOn ? Paints.NIGHT : Theme.TEXT).left(label, 42 - pen.width(label) / 2, y + 14);
        if (rules.hasCharge()) {
            pen.style(12, Font.PLAIN, Theme.DIM).left("Charge", 94, y + 14);
            charge(144, y + 4, WIDTH - 144, 12);
        }
        return y + 26;
    }

    /** A bar that shows how much of the wall's charge is left. */
    void charge(double x, double y, double width, double height) {
        pen.box(x, y, width, height, 3, Theme.LINE);
        pen.box(x, y, width * state.map(rules::charge).orElse(0.0), height, 3, colour);
    }

    private double tip(double top, String first, String second) {
        double y = top;
        for (String line : List.of(first, second)) {
            pen.style(13, Font.PLAIN, Theme.TEXT).fitted(line, 10, y + 12, WIDTH - 10);
            y += TIP_LINE;
        }
        pen.box(0, top, 3, y - top, 0, Theme.ACCENT);
        return y + 9;
    }
}
