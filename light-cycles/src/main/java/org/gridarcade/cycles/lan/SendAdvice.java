package org.gridarcade.cycles.lan;

/** What to check when the system refuses to send a datagram. */
public final class SendAdvice {
    private SendAdvice() {}

    public static String forThisComputer() {
        return forSystem(System.getProperty("os.name", ""));
    }

    static String forSystem(String osName) {
        if (osName.startsWith("Mac")) {
            return "Allow this program or its terminal in System Settings > Privacy & Security > Local Network.";
        }
        if (osName.startsWith("Windows")) {
            return "Check the network connection, and allow Java through Windows Firewall.";
        }
        return "Check the network connection, and this computer's firewall.";
    }
}
