import { ServerSession } from "../../main/resources/org/gridarcade/cycles/web/net/server-session.js";
import { SettingsStore } from "../../main/resources/org/gridarcade/cycles/web/net/settings-store.js";
import { Visit } from "../../main/resources/org/gridarcade/cycles/web/net/visit.js";

/** Ada's browser, with sockets that the test answers and a clock that only the test advances. It opens tabs. */
export function newBrowser(context) {
    context.mock.timers.enable({ apis: ["setTimeout", "Date"], now: 1e9 });
    context.mock.method(globalThis, "setInterval", () => 0);
    const items = new Map([["cycles.name", "Ada"]]);
    const storage = { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
    return (code = "main") => new Tab(context, code, new SettingsStore(() => storage));
}

class Tab {
    static #latestSocket;
    socket;
    /** The requests since the last greeting. */
    sent = [];
    told = [];

    constructor(context, code, profile) {
        globalThis.WebSocket = class {
            static OPEN = 1;
            close = () => {};
            constructor() {
                Tab.#latestSocket = this;
            }
        };
        this.wait = (millis) => context.mock.timers.tick(millis);
        this.profile = profile;
        this.session = new ServerSession("ws://127.0.0.1/ws", code, profile, profile);
        this.seat = this.session.seat;
        this.connection = this.session.connection;
        this.visit = new Visit(this.session, profile, profile);
        this.session.onMessage = (message) => this.told.push(message);
        this.session.onChange = () => this.visit.follow();
        this.connection.open();
    }

    hear(...lines) {
        lines.forEach((data) => this.socket.onmessage({ data }));
        return this;
    }

    /** Opens the socket that was made last. */
    accept() {
        this.socket = Object.assign(Tab.#latestSocket, { readyState: 1, send: (line) => this.sent.push(line) });
        this.socket.onopen();
        return this;
    }

    /** Answers HELLO, USE, ENTER and GET LEADERBOARD, and tells of the room. */
    connect(...notices) {
        const { code } = this.session.room;
        this.accept().hear("OKAY secret", "OKAY codes line", `OKAY ${code}`, "OKAY", `ROOM ${code} public`);
        this.greeting = this.sent.splice(0);
        return this.hear(...notices, ...(notices.some((line) => line.startsWith("MAY")) ? [] : ["MAY"]));
    }

    /** Loses the connection, and waits until it has been tried again. */
    lose() {
        this.socket.onclose({ reason: "" });
        this.sent.length = 0;
        this.wait(1500);
        return this;
    }
}
