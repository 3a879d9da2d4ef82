"""The arena's half of `agreement.js`. It prints the blows of each duel, as one line of JSON.

The arguments are the data folder, the dungeon, the number of duels and the script as JSON.
"""

import json
import sys

from mobwright.arena.server.server import Server
from mobwright.bridge.plugins.hall import plan
from mobwright.content import Content
from mobwright.model.items.items import Equipment
from mobwright.model.protocol.effects import Damaged
from mobwright.model.protocol.inputs import DEFAULT_SPAWN, Attacked, CommandTyped, PlayerInfo
from mobwright.model.world.entities import Elite
from mobwright.runtime import Host

LONGEST_DUEL_TICKS = 6000


def starter_gear():
    gear = {item.material: item for item in plan().gear}
    armor = {it: gear[f"IRON_{it.upper()}"] for it in ("helmet", "chestplate", "leggings", "boots")}
    return Equipment(main_hand=gear["IRON_SWORD"], **armor)


def duel(content, dungeon, seed, script):
    server = Server(Host(content, seed), DEFAULT_SPAWN, None, real=True)
    info = PlayerInfo("ana", equipment=starter_gear())
    server.join(info)
    server.step()
    for line in (f"/em dungeon enter {dungeon} normal", "/em start"):
        server.step([CommandTyped(info.id, line)])
        for _ in range(script["waitTicks"]):
            server.step()
    avatar = server.avatars[info.id]
    body = avatar.body
    (boss,) = (it for it in server.game.world.entities(body.world) if isinstance(it, Elite))
    rested = script["swingTicks"]
    for tick in range(LONGEST_DUEL_TICKS):
        gap = boss.box.distance_to(body.x, body.y + avatar.player.eye_height, body.z)
        avatar.step_to(boss.location if gap > script["standOff"] else None, sprinting=False)
        swings = gap <= script["reach"] and rested >= script["swingTicks"]
        rested = 1 if swings else rested + 1
        for effect in server.step([Attacked(info.id, boss.id)] if swings else []):
            if isinstance(effect, Damaged):
                taken = effect.entity == info.id
                yield {"tick": tick, "taken": taken, "amount": effect.amount, "left": effect.health}
        if not (boss.alive and avatar.player.alive):
            return


if __name__ == "__main__":
    folder, dungeon, count, script = sys.argv[1:]
    content = Content.load(folder)
    for seed in range(int(count)):
        print(json.dumps(list(duel(content, dungeon, seed, json.loads(script)))))
