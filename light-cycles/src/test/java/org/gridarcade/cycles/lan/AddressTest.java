package org.gridarcade.cycles.lan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;
import org.gridarcade.cycles.protocol.Protocol;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressTest {
    @ParameterizedTest
    @CsvSource({
        "pi.local,pi.local:24060",
        "192.0.2.7:99,192.0.2.7:99",
        "::1,[::1]:24060",
        "[::1]:7,[::1]:7",
        "fe80::1%eth0,[fe80::1%eth0]:24060"
    })
    void serversAreNamedByHostOrEitherKindOfAddress(String typed, String full) {
        assertThat(Endpoint.server(typed)).hasToString(full);
    }

    @ParameterizedTest
    @CsvSource({"'',HOST:PORT", "a b,HOST:PORT", "host:,HOST:PORT", "host:70000,1 to 65535"})
    void aBadAddressIsExplained(String typed, String reason) {
        assertThatThrownBy(() -> Endpoint.server(typed)).hasMessageContaining(reason);
    }

    @Test
    void aGroupMustBeAMulticastAddress() {
        assertThat(Endpoint.group("239.255.24.6")).hasToString(Protocol.DEFAULT_GROUP);
        assertThatThrownBy(() -> Endpoint.group("127.0.0.1:5")).hasMessageContaining("multicast");
    }

    @Test
    void aRealNetworkIsChosenBeforeVirtualOnesAndLoopback() throws UnknownHostException {
        List<Adapter> adapters = List.of(
                adapter("lo", "127.0.0.1", false),
                adapter("docker0", "198.51.100.1", true),
                adapter("eth0", "169.254.3.3", false),
                adapter("wlan0", "192.0.2.7", false));

        assertThat(Adapter.ranked(adapters))
                .extracting(Adapter::name)
                .containsExactly("wlan0", "eth0", "docker0", "lo");
    }

    @ParameterizedTest
    @CsvSource({
        "WireGuard Tunnel,                  true",
        "Wintun Userspace Tunnel,           true",
        "TAP-Windows Adapter V9,            true",
        "Hyper-V Virtual Ethernet Adapter,  true",
        "utun3,                             true",
        "docker0,                           true",
        "Intel(R) Wi-Fi 6 AX201 160MHz,     false",
        "Realtek PCIe GbE Family Controller,false",
        "en0,                               false"
    })
    void aVirtualAdapterIsKnownByItsName(String name, boolean virtual) {
        assertThat(Adapter.isVirtualName(name)).isEqualTo(virtual);
    }

    @ParameterizedTest
    @CsvSource({"Mac OS X,Local Network", "Windows 11,Windows Firewall", "Linux,this computer's firewall"})
    void theAdviceOnARefusedSendFitsTheSystem(String osName, String advice) {
        assertThat(SendAdvice.forSystem(osName)).contains(advice);
    }

    private static Adapter adapter(String name, String address, boolean virtual) throws UnknownHostException {
        return new Adapter(name, InetAddress.getByName(address), Optional.empty(), virtual);
    }
}
