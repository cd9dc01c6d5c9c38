package org.gridarcade.cycles.protocol;

import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gridarcade.cycles.text.Words;

/** A cycle's colour, as 0xRRGGBB. Its text is {@code #RRGGBB}. */
public record Colour(int rgb) {
    /** Ten colours that shine on a dark grid. The earlier, the easier to tell apart with any colour vision. */
    public static final List<Colour> PALETTE = IntStream.of(
                    0x30D5FF, 0xFF8A00, 0xFFFFFF, 0xFD0574, 0x6060F9, 0xFFE600, 0x15917B, 0x9F78E2, 0xF6A5BE, 0x9CDF78)
            .mapToObj(Colour::new)
            .toList();

    private static final Pattern HEX = Pattern.compile("(?:#|0[xX])(\\p{XDigit}{6})");
    private static final Pattern RED_GREEN_BLUE = Pattern.compile("(\\d{1,3}),(\\d{1,3}),(\\d{1,3})");
    private static final int MAX_CHANNEL = 255;

    /** The values are those of CSS. */
    private static final Map<String, Colour> NAMED =
            """
            aqua=00FFFF aquamarine=7FFFD4 azure=F0FFFF beige=F5F5DC black=000000 blue=0000FF brown=A52A2A
            chartreuse=7FFF00 chocolate=D2691E coral=FF7F50 crimson=DC143C cyan=00FFFF darkblue=00008B
            darkgray=A9A9A9 darkgreen=006400 darkgrey=A9A9A9 darkorange=FF8C00 darkred=8B0000 fuchsia=FF00FF
            gold=FFD700 gray=808080 green=008000 grey=808080 hotpink=FF69B4 indigo=4B0082 ivory=FFFFF0 khaki=F0E68C
            lavender=E6E6FA lightblue=ADD8E6 lightgray=D3D3D3 lightgreen=90EE90 lightgrey=D3D3D3 lime=00FF00
            magenta=FF00FF maroon=800000 navy=000080 olive=808000 orange=FFA500 orchid=DA70D6 pink=FFC0CB plum=DDA0DD
            purple=800080 red=FF0000 salmon=FA8072 silver=C0C0C0 skyblue=87CEEB tan=D2B48C teal=008080 tomato=FF6347
            turquoise=40E0D0 violet=EE82EE wheat=F5DEB3 white=FFFFFF yellow=FFFF00
            """.transform(table -> Words.of(table, ProtocolException::new)).rest().stream()
                    .map(entry -> entry.split("=", 2))
                    .collect(Collectors.toUnmodifiableMap(
                            pair -> pair[0], pair -> new Colour(Integer.parseInt(pair[1], 16))));

    public Colour {
        if (rgb >>> 24 != 0) {
            throw new IllegalArgumentException("a colour has 24 bits");
        }
    }

    /**
     * Reads a colour. {@code light_gray}, {@code 0xFF0000} and {@code 255,0,0}, as programs write them, will also do.
     *
     * @throws ProtocolException unless the text is a common English colour name or {@code #RRGGBB}
     */
    public static Colour of(String text) {
        Matcher hex = HEX.matcher(text);
        if (hex.matches()) {
            return new Colour(Integer.parseInt(hex.group(1), 16));
        }
        Matcher channels = RED_GREEN_BLUE.matcher(text);
        if (channels.matches()) {
            return new Colour(
                    channel(channels.group(1)) << 16 | channel(channels.group(2)) << 8 | channel(channels.group(3)));
        }
        Colour named = NAMED.get(text.toLowerCase(Locale.ROOT).replaceAll("[_-]", ""));
        if (named == null) {
            throw new ProtocolException(
                    ReasonCode.BAD_COLOUR, "a colour is a common name such as red, cyan or orange, or #RRGGBB");
        }
        return named;
    }

    private static int channel(String digits) {
        int value = Integer.parseInt(digits);
        if (value > MAX_CHANNEL) {
            throw new ProtocolException(ReasonCode.BAD_COLOUR, "a colour's red, green and blue are each from 0 to 255");
        }
        return value;
    }

    /** The colours of the palette that are not taken, in its order. */
    public static List<Colour> free(Collection<Colour> taken) {
        return PALETTE.stream().filter(colour -> !taken.contains(colour)).toList();
    }

    /** The first colour of the palette that is not taken. */
    public static Colour firstFree(Collection<Colour> taken) {
        return free(taken).stream().findFirst().orElse(PALETTE.get(0));
    }

    @Override
    public String toString() {
        return "#" + HexFormat.of().withUpperCase().toHexDigits(rgb).substring(2);
    }
}
