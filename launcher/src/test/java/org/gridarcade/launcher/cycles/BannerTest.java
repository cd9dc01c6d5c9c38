package org.gridarcade.launcher.cycles;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.gridarcade.cycles.lan.QrCode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BannerTest {
    private static final String LINK = "http://192.0.2.7:24080/";

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "IBM437", "IBM850", "IBM866"})
    void aConsoleWithHalfBlocksDrawsTheQrCode(Charset codePage) {
        assertThat(Banner.qrCode(LINK, codePage, false)).isEqualTo(new QrCode(LINK).textLines());
    }

    @ParameterizedTest
    @ValueSource(strings = {"MS874", "MS932", "MS936", "MS949", "MS950", "windows-1258"})
    void anyOtherSaysWhereToSeeIt(Charset codePage) {
        assertThat(Banner.qrCode(LINK, codePage, false))
                .singleElement()
                .asString()
                .endsWith(LINK + "qr.svg");
    }
}
