"""A Light Cycles bot that turns towards open space.

On a server:     python3 bot.py HOST [PORT]
In a tournament: ./arcade cycles tournament --rider "exec:python3 examples/bot.py" --rider easy
"""

import io
import random
import socket
import sys
from typing import Callable, Iterator, Optional

Walls = set[tuple[int, int]]

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
COMPASS = "NESW"
SPEED = 4


def room(walls: Walls, x: int, y: int, heading: str) -> int:
    """How many pixels are free in a straight line."""
    dx, dy = STEPS[heading]
    free = 0
    while 0 <= (x := x + dx) < 1000 and 0 <= (y := y + dy) < 1000 and (x, y) not in walls:
        free += 1
    return free


def decide(walls: Walls, x: int, y: int, heading: str, speed: int) -> Optional[str]:
    """The bot's mind: returns a command, or None to ride on."""
    right = COMPASS[(COMPASS.index(heading) + 1) % 4]
    left = COMPASS[(COMPASS.index(heading) - 1) % 4]
    ahead, to_right, to_left = (room(walls, x, y, way) for way in (heading, right, left))
    if ahead < 6 * speed and ahead < max(to_right, to_left):
        return "TURN clockwise" if to_right > to_left else "TURN anticlockwise"
    return "GO faster" if speed < SPEED else None


def play(lines: Iterator[str], send: Callable[[str], None]) -> None:
    send("HELLO 1")
    welcome = next(lines).split()
    # A tournament has seated us already, and says under what name.
    name = welcome[2] if len(welcome) > 2 else f"py{random.randrange(1000)}"
    for line in lines:
        kind, *words = line.split()
        if kind == "LOBBY" and name not in [rider.split(",")[0] for rider in words[1:]]:
            send(f"ADD USER {name} CYCLE COLOUR #{random.randrange(1 << 24) | 0x404040:06x}")
        elif kind == "START":
            riders = [rider.split(",") for rider in words[2:]]
            names = [rider[0] for rider in riders]
            places = [(int(rider[2]), int(rider[3])) for rider in riders]
            walls: Walls = set()
        elif kind == "FRAME":
            for record in words[1:]:
                fields = record.split(",")
                rider, x, y, speed = (int(fields[i]) for i in (0, 1, 2, 4))
                heading, wall = fields[3], fields[5]
                (old_x, old_y), (dx, dy) = places[rider], STEPS[heading]
                if wall == "on":
                    walls.update((old_x + dx * i, old_y + dy * i) for i in range(abs(x - old_x) + abs(y - old_y)))
                places[rider] = (x, y)
                # Frames come in pairs, so decide on the second.
                if names[rider] == name and int(words[0]) % 2 == 1:
                    if command := decide(walls, x, y, heading, speed):
                        send(f"USER {name} {command}")
        elif kind == "MOVE":
            send("DONE")
        elif kind in ("OVER", "FAILED") and len(sys.argv) > 1:
            print(line, end="", flush=True)


# A tournament speaks UTF-8, whatever the system's encoding. A console shows "?" for a letter that it lacks.
for stream in (sys.stdin, sys.stdout, sys.stderr):
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding=None if len(sys.argv) > 1 else "utf-8", errors="replace")

if len(sys.argv) > 1:
    try:
        connection = socket.create_connection((sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 24060))
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot play on {sys.argv[1]}: {error}")
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    play(connection.makefile(encoding="utf-8"), lambda request: connection.sendall(f"{request}\n".encode()))
else:
    play(sys.stdin, lambda request: print(request, flush=True))
