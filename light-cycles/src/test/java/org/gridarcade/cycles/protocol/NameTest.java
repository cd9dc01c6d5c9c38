package org.gridarcade.cycles.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameTest {
    @ParameterizedTest
    @CsvSource({
        "Ada Lovelace, Ada_Lovelace",
        "Augusta Ada King Noel, Augusta_Ada_King",
        "Maximiliane Ada B, Maximiliane_Ada",
        "<b>Bo!, bBo",
        "प्रियंका शर्मा, प्रियंका_श",
        "さとうたろうすずきはな, さとうたろうすずきは",
        "علی\u200Cرضا, علی\u200Cرضا",
        "\u200Cعلی\u200C\u200Cرضا\u200C, علی\u200Cرضا"
    })
    void thePartThatFitsIsCutBetweenGraphemes(String typed, String offered) {
        assertThat(Name.fitting(typed)).map(Name::toString).contains(offered);
    }

    @Test
    void whateverIsTypedIsOfferedAsAValidNameOrNotAtAll() {
        int[] awkward = "aZ9 _.-!é\u0301\u0338=\u200C\u200D\u3164\uFE0F\u1100\u1161क्ि語𝒜😀"
                .codePoints()
                .toArray();
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            int[] typed = random.ints(random.nextInt(24), 0, awkward.length)
                    .map(at -> awkward[at])
                    .toArray();
            Name.fitting(new String(typed, 0, typed.length))
                    .ifPresent(name -> assertThat(Name.fitting(name.toString())).contains(name));
        }
        assertThat(Name.fitting("😀 !")).isEmpty();
    }
}
