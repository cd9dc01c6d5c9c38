package org.gridarcade.cycles.protocol;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import org.gridarcade.cycles.rules.Command;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.rules.Teams;
import org.gridarcade.cycles.text.Words;

/** Reads requests tolerantly. A refusal says what was expected and never repeats the sender's text. */
final class RequestParser {
    private static final String ADD_USER = "ADD USER name CYCLE COLOUR value";

    private RequestParser() {}

    static Request parse(String line) {
        if (Protocol.bytes(Words.withoutPadding(line)) > Protocol.MAX_REQUEST_BYTES) {
            throw new ProtocolException("a request is at most " + Protocol.MAX_REQUEST_BYTES + " bytes");
        }
        Words words = Words.of(line, ProtocolException::new);
        String keyword = words.keyword();
        Request request = switch (keyword) {
            case "ADD" -> addUser(words);
            case "GAME" -> expect(words, "STATE", Request.Simple.GAME_STATE);
            case "GET" -> expect(words, "LEADERBOARD", Request.Simple.GET_LEADERBOARD);
            case "USER" -> steer(words);
            case "HELLO" -> hello(words);
            case "USE" -> use(words);
            case "CREATE" -> create(words);
            case "ENTER" -> new Request.EnterRoom(new RoomCode(words.next("a room's code")));
            case "BOTS" -> new Request.AddBots(level(words));
            case "LEAVE" -> words.skip("room") ? Request.Simple.LEAVE_ROOM : Request.Simple.LEAVE;
            case "RIDE" -> ride(words);
            case "HOST" -> new Request.ClaimHost(words.next("a key"));
            case "SET" -> set(words);
            case "KICK" -> new Request.Kick(Fields.name(words));
            case "ALLOW" -> new Request.Allow(Fields.name(words));
            case "FREE" -> new Request.Free(Fields.name(words));
            case "HOLD" -> new Request.Hold(words.onOrOff());
            case "LOCK" -> new Request.Lock(words.onOrOff());
            case "PASS" -> new Request.Pass(Fields.name(words));
            default -> oneWord(keyword);
        };
        if (words.hasNext()) {
            throw new ProtocolException("too many words: send one request at a time");
        }
        return request;
    }

    private static Request oneWord(String keyword) {
        for (Request request : Request.Simple.values()) {
            if (request.text().equals(keyword)) {
                return request;
            }
        }
        throw new ProtocolException("unknown request: try ADD USER, GAME STATE, GET LEADERBOARD or USER");
    }

    private static Request expect(Words words, String keyword, Request request) {
        if (!words.keyword().equals(keyword)) {
            throw new ProtocolException("expected " + request.text());
        }
        return request;
    }

    private static Request addUser(Words words) {
        boolean user = words.keyword().equals("USER");
        String name = words.next(ADD_USER);
        if (!user
                || !words.keyword().equals("CYCLE")
                || !Set.of("COLOUR", "COLOR").contains(words.keyword())) {
            throw new ProtocolException("expected " + ADD_USER + ", with a name of one word");
        }
        return new Request.AddUser(new Rider(Name.of(name), Colour.of(words.next(ADD_USER))));
    }

    private static Request steer(Words words) {
        Name name = Fields.name(words);
        Command command = switch (words.keyword()) {
            case "TURN" -> turn(words);
            case "GO" -> go(words);
            case "JETWALL" -> words.onOrOff() ? Command.WALL_ON : Command.WALL_OFF;
            default -> throw new ProtocolException("expected TURN, GO or JETWALL after USER name");
        };
        return switch (words.keyword()) {
            case "" -> new Request.Steer(name, command, OptionalInt.empty());
            case "AT" -> new Request.Steer(name, command, OptionalInt.of(words.count("a frame number")));
            default -> throw new ProtocolException("too many words: send one request at a time");
        };
    }

    private static Command turn(Words words) {
        return switch (words.keyword()) {
            case "CLOCKWISE" -> Command.CLOCKWISE;
            case "ANTICLOCKWISE", "COUNTERCLOCKWISE" -> Command.ANTICLOCKWISE;
            default -> throw new ProtocolException("expected TURN clockwise or TURN anticlockwise");
        };
    }

    private static Command go(Words words) {
        return switch (words.keyword()) {
            case "FASTER" -> Command.FASTER;
            case "SLOWER" -> Command.SLOWER;
            default -> throw new ProtocolException("expected GO faster or GO slower");
        };
    }

    private static Request create(Words words) {
        int seats = seats(words);
        return switch (words.keyword()) {
            case "", "PUBLIC" -> new Request.CreateRoom(seats, false);
            case "PRIVATE" -> new Request.CreateRoom(seats, true);
            default -> throw new ProtocolException("expected public or private after the number of seats");
        };
    }

    private static Request use(Words words) {
        return new Request.Use(words.rest().stream()
                .flatMap(word -> Feature.named(word).stream())
                .collect(Collectors.toSet()));
    }

    private static Request hello(Words words) {
        if (!words.keyword().equals(String.valueOf(Protocol.VERSION))) {
            throw new ProtocolException("expected HELLO " + Protocol.VERSION + ", the version that this server speaks");
        }
        return new Request.Hello(words.hasNext() ? Optional.of(words.next("a secret")) : Optional.empty());
    }

    private static Request ride(Words words) {
        Name name = Fields.name(words);
        return new Request.Ride(
                name, words.skip("any") ? Optional.empty() : Optional.of(Colour.of(words.next("a colour, or any"))));
    }

    private static Request set(Words words) {
        return switch (words.keyword()) {
            case "SEATS" -> new Request.SetSeats(seats(words));
            case "BOTS" -> new Request.SetBots(words.number("a number of bots", 0, Grid.MAX_RIDERS - 1), level(words));
            case "MATCH" -> new Request.SetMatch(words.number("a number of points", 0, Request.SetMatch.MAX));
            case "RULES" ->
                new Request.SetRules(RuleSet.named(words.keyword())
                        .orElseThrow(() -> new ProtocolException("the rules are classic or rush")));
            case "TEAMS" -> teams(words.count("a number of teams"));
            case "TEAM" -> new Request.SetTeam(Fields.name(words), Fields.team(words));
            default -> throw new ProtocolException("expected seats, bots, match, rules, teams or team after SET");
        };
    }

    private static Request teams(int count) {
        if (count == 1 || count > Teams.MAX) {
            throw new ProtocolException("there are 2 to 5 teams, or 0 for none");
        }
        return new Request.SetTeams(count);
    }

    private static int seats(Words words) {
        return words.number("a number of seats", Protocol.MIN_SEATS, Grid.MAX_RIDERS);
    }

    private static String level(Words words) {
        return words.next("a level of bot").toLowerCase(Locale.ROOT);
    }
}
