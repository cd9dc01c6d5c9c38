package org.gridarcade.cycles.swing;

import java.awt.AWTError;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Image;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import javax.swing.text.JTextComponent;
import org.gridarcade.cycles.swing.keys.KeyBindings;
import org.gridarcade.cycles.swing.look.Neon;
import org.gridarcade.cycles.swing.look.Paints;
import org.gridarcade.cycles.swing.look.Pen;
import org.gridarcade.cycles.swing.look.Theme;
import org.jspecify.annotations.Nullable;

/** The application's top-level frame. */
final class AppFrame {
    private static final Dimension SMALLEST = new Dimension(720, 520);
    private static final double SHAPE = 1.36;
    private static final int ICON = 128;

    private AppFrame() {}

    /**
     * Opens a frame, and returns once it has been closed.
     *
     * @param filler fills and shows the frame on the Swing thread, and returns what to do when it is closed
     * @throws IOException if there is no display
     */
    static void show(Function<JFrame, Runnable> filler) throws IOException, InterruptedException {
        if (!hasDisplay()) {
            throw new IOException("no window can be opened here: run this on a desktop, with a Java that is not"
                    + " \"headless\"; or run 'arcade cycles server --lan' here and join it from one");
        }
        CountDownLatch closed = new CountDownLatch(1);
        try {
            SwingUtilities.invokeAndWait(() -> {
                JFrame frame = create();
                Runnable onClosed = filler.apply(frame);
                frame.addWindowListener(new WindowAdapter() {
                    @Override
                    public void windowClosed(WindowEvent event) {
                        onClosed.run();
                        closed.countDown();
                    }
                });
            });
        } catch (InvocationTargetException e) {
            throw new IOException("the window cannot be opened: " + e.getCause(), e);
        }
        closed.await();
    }

    static boolean hasDisplay() {
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
            return true;
        } catch (HeadlessException | AWTError | LinkageError e) {
            return false;
        }
    }

    private static JFrame create() {
        Theme.install();
        JFrame frame = new JFrame();
        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        Rectangle desktop = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        int height = (int) (0.94 * Math.min(desktop.height, desktop.width / SHAPE));
        frame.setMinimumSize(SMALLEST);
        frame.setSize((int) (height * SHAPE), height);
        frame.setLocationRelativeTo(null);
        frame.setIconImage(icon());
        KeyboardFocusManager.getCurrentKeyboardFocusManager()
                .addPropertyChangeListener("focusOwner", change -> keepInputMethodsToText(change.getNewValue()));
        // Added before the screens' own dispatchers, which would take the key.
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(event -> {
            boolean isOurs = event.getKeyCode() == KeyBindings.FULL_SCREEN && frame.isFocused();
            // On release, because a key that is held down repeats its press.
            if (isOurs && event.getID() == KeyEvent.KEY_RELEASED) {
                switchFullScreen(frame);
            }
            return isOurs;
        });
        return frame;
    }

    /** An East Asian input method takes letter keys for itself, so that they would not steer. Names still need it. */
    static void keepInputMethodsToText(@Nullable Object focusOwner) {
        if (focusOwner instanceof Component component && !(component instanceof JTextComponent)) {
            component.enableInputMethods(false);
        }
    }

    private static void switchFullScreen(JFrame frame) {
        GraphicsDevice screen = frame.getGraphicsConfiguration().getDevice();
        screen.setFullScreenWindow(frame.equals(screen.getFullScreenWindow()) ? null : frame);
    }

    private static Image icon() {
        BufferedImage icon = new BufferedImage(ICON, ICON, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = icon.createGraphics();
        Paints.smooth(g);
        new Pen(g).box(0, 0, ICON, ICON, ICON / 3.0, Theme.PANEL);
        Neon.write(g, "LC", ICON / 2.0, ICON / 2.0, ICON * 0.4, Theme.ACCENT, 1);
        g.dispose();
        return icon;
    }
}
