"""Each icon, by the id of its skill, talent or status."""

from PIL import Image

from effects.palettes import EMBER, FIRE, GRAVE, HOLY, ICE, LIFE, SHADOW, STEEL
from interface.powers import gear, lights, wild
from interface.powers.icon import Part, at, icon

CRIMSON = ("000000", "4c0e12", "a82a1c", "e87858", "f8d0b0", "ffffff")
STORM = ("000000", "181c50", "3c48b0", "90a0f8", "f0f0c8", "ffffff")
VENOM = ("000000", "203408", "548410", "a0d830", "e0f890", "ffffff")


def _fan(part: Part, turns: tuple[int, ...], size: float, y: float) -> list[Part]:
    """Copies of a part that spread from a point `y` below the middle."""
    return [at(at(part, 0, -y, size), 0, y, 1, turn) for turn in turns]


def _ring(part: Part, count: int, size: float, out: float) -> list[Part]:
    return [at(at(part, 0, -out, size), turn=20 + 360 * it / count) for it in range(count)]


def _crossed(part: Part, size: float = 1) -> list[Part]:
    return [at(part, size=size, turn=turn) for turn in (-42, 42)]


def _rain(part: Part, size: float) -> list[Part]:
    return [at(part, x, y, size, 195) for x, y in ((-16, -2), (2, -8), (15, 3))]


KNIGHT = {
    "battle_cry": icon(EMBER, at(lights.rings, 14, -14), lights.rays, at(gear.horn, -2, 2)),
    "rend": icon(CRIMSON, at(lights.gashes, size=1.1, turn=35), at(wild.blood, 19, 17, 0.4)),
    "bloodbath": icon(CRIMSON, lights.burst, *_ring(at(wild.blood, turn=180), 6, 0.36, 19)),
    "bloodthirst": icon(
        CRIMSON, lights.rays, at(gear.chalice, 0, 4, 0.9), at(wild.blood, 0, -19, 0.4)
    ),
    "whirl": icon(CRIMSON, at(lights.swirl, size=1.1), at(gear.sword, turn=60, size=0.95)),
    "frenzy": icon(
        CRIMSON, lights.rays, at(gear.axe, -4, 2, 0.85, -35), at(gear.axe, 2, 4, 0.85, 20)
    ),
    "maelstrom": icon(STEEL, lights.swirl, *_ring(at(gear.sword, turn=120), 3, 0.5, 15)),
    "red_mist": icon(CRIMSON, lights.mist, lights.swirl, at(wild.blood, size=0.65)),
    "execute": icon(CRIMSON, at(lights.sweep, 0, 2), at(gear.axe, -5, 3, 1.1, 35)),
    "headsman": icon(CRIMSON, lights.rays, at(gear.axe, 2, 0, 1, 20), at(wild.skull, -10, 10, 0.7)),
    "backswing": icon(
        EMBER, lights.sweep, at(lights.sweep, turn=180), at(gear.sword, size=0.8, turn=50)
    ),
    "shock_charge": icon(
        EMBER, at(lights.pool, 0, 19), at(lights.burst, 0, 16, 0.8), at(gear.boot, -2, -4, 0.85)
    ),
    "rally": icon(HOLY, lights.rays, gear.banner),
    "iron_skin": icon(EMBER, lights.rays, gear.cuirass),
    "sunder": icon(EMBER, at(gear.cuirass, size=0.9), at(lights.bolt, turn=25)),
    "dread_cry": icon(SHADOW, lights.rings, at(wild.skull, size=0.8)),
    "boiling_point": icon(FIRE, at(lights.flame, 0, -4, 1.4), at(wild.heart, 0, 9, 0.75)),
    "last_stand": icon(CRIMSON, lights.rays, *_crossed(gear.sword), at(wild.heart, 0, 2, 0.7)),
    "oathkeeper": icon(HOLY, at(lights.burst, size=1.4), at(gear.helm, size=0.95)),
    "smite": icon(STORM, lights.rays, at(gear.sword, turn=40), at(lights.bolt, -6, -2, 0.9, -30)),
    "forked_wrath": icon(
        STORM,
        at(gear.cross, 0, -17, 0.55),
        *(at(lights.bolt, x, 10, 0.7, -2 * x) for x in (-13, 13)),
    ),
    "shield_wall": icon(
        STORM, at(lights.bolt, -22, 0), at(lights.bolt, 22, 0, 1, 180), at(gear.shield, size=0.9)
    ),
    "consecrate": icon(
        HOLY, at(lights.pool, 0, 18), at(lights.flame, 0, 0, 1.1), at(gear.sword, 0, -5, 0.8, 180)
    ),
    "conduction": icon(STORM, lights.chain, at(gear.cross, 0, 0, 0.6)),
    "sanctuary": icon(LIFE, at(lights.pool, 0, 19), lights.rays, at(gear.cross, 0, -5, 0.9)),
    "pyre": icon(
        FIRE,
        *(at(lights.flame, x, 3 + abs(x) / 3, 1.1 - abs(x) / 45) for x in (-18, 18, 0)),
        at(gear.cross, 0, 10, 0.6),
    ),
    "judgement": icon(
        STORM, at(lights.pool, 0, 21), at(lights.bolt, 0, -8), at(lights.burst, 0, 20, 0.5)
    ),
    "last_trump": icon(
        STORM,
        *(at(lights.bolt, x, -4, 0.9) for x in (-19, 19)),
        lights.rays,
        at(gear.horn, 0, 3, 0.85),
    ),
    "resonance": icon(HOLY, lights.rings, at(gear.bell, size=0.85)),
}

HUNTRESS = {
    "shoot": icon(STEEL, at(gear.bow, turn=45)),
    "fan_shot": icon(LIFE, lights.rays, *_fan(gear.arrow, (-28, 28, 0), 0.75, 34)),
    "vault": icon(GRAVE, at(lights.sweep, 0, 2), at(gear.boot, 2, 7, 0.75, -30)),
    "hunters_mark": icon(CRIMSON, lights.rays, gear.sights, at(wild.skull, size=0.45)),
    "power_shot": icon(
        HOLY, at(lights.streaks, turn=45), at(lights.burst, 19, -19, 0.6), at(gear.bow, turn=45)
    ),
    "pinning_shot": icon(
        HOLY, at(lights.pool, 0, 20), at(gear.boot, 0, 4, 0.7), at(gear.arrow, 10, -4, 0.85, 200)
    ),
    "ambush": icon(EMBER, lights.rays, wild.eye),
    "arrow_storm": icon(
        HOLY, at(lights.streaks, turn=15), at(lights.pool, 0, 22), *_rain(gear.arrow, 0.68)
    ),
    "splinter": icon(
        HOLY, at(lights.burst, 0, 17, 0.7), *_fan(at(gear.arrow, 0, -40), (-42, 0, 42), 0.42, 10)
    ),
    "hailstones": icon(ICE, at(lights.streaks, turn=15), *_rain(wild.shard, 0.7)),
    "cloudburst": icon(
        STEEL,
        at(lights.mist, -12, -22),
        at(lights.mist, 14, -22),
        *(at(gear.arrow, x, 9 + x % 4 * 3, 0.5, 190) for x in (-21, -10, 0, 11, 22)),
    ),
    "storm_arrow": icon(STORM, at(lights.bolt, size=1.25, turn=45), at(gear.arrow, turn=45)),
    "thunderstruck": icon(STORM, lights.rays, at(gear.sights, size=0.95), lights.bolt),
    "full_quiver": icon(LIFE, *_fan(gear.arrow, (-40, 40, -20, 20, 0), 0.66, 30)),
    "caltrops": icon(
        LIFE,
        at(lights.pool, 0, 14),
        at(gear.caltrop, 1, -9, 0.62),
        at(gear.caltrop, -15, 14, 0.52, 25),
        at(gear.caltrop, 16, 14, 0.52, -20),
    ),
    "open_season": icon(
        CRIMSON, lights.streaks, at(gear.sights, -11, 11, 0.62), at(gear.sights, 13, -13, 0.55)
    ),
    "deep_lungs": icon(GRAVE, lights.swirl, at(wild.feather, size=0.9, turn=35)),
    "ricochet": icon(
        LIFE,
        at(lights.burst, 0, 20, 0.55),
        at(gear.arrow, -15, -2, 0.7, 150),
        at(gear.arrow, 15, -4, 0.7, 30),
    ),
    "vanish": icon(GRAVE, lights.mist, gear.hood, at(lights.mist, 0, 36)),
    "last_gasp": icon(CRIMSON, lights.rays, at(wild.heart, size=0.8), at(gear.arrow, turn=50)),
    "sidestep": icon(
        GRAVE,
        at(lights.streaks, turn=90),
        at(gear.arrow, 0, -19, 0.8, 270),
        at(gear.boot, 2, 9, 0.7, 15),
    ),
    "barrage": icon(LIFE, lights.burst, *_ring(gear.arrow, 8, 0.42, 17)),
    "blast_trap": icon(FIRE, at(lights.burst, size=1.35), gear.bomb),
    "shrapnel": icon(FIRE, lights.burst, at(gear.bomb, size=0.5), *_ring(gear.caltrop, 5, 0.3, 22)),
    "steel_jaws": icon(EMBER, lights.rays, gear.jaws),
    "venom_flask": icon(VENOM, at(lights.mist, size=1.2), at(gear.flask, turn=25)),
    "scavenger": icon(EMBER, lights.rays, at(wild.skull, -9, -8, 0.75), at(gear.bomb, 12, 12, 0.7)),
    "contagion": icon(
        VENOM, lights.mist, at(wild.skull, size=0.6), *_ring(at(wild.venom, turn=180), 5, 0.3, 22)
    ),
    "firedamp": icon(FIRE, at(lights.flame, 0, -3, 1.45), at(gear.flask, 0, 9, 0.7)),
    "call_wolves": icon(GRAVE, at(lights.burst, size=1.2), wild.wolf),
    "adders_teeth": icon(
        VENOM, lights.mist, at(wild.wolf, -4, -4, 0.85), at(wild.venom, 19, 16, 0.48)
    ),
    "second_wind": icon(
        GRAVE, lights.rays, at(wild.feather, -9, 0, 0.85, -25), at(wild.feather, 9, 0, 0.85, 25)
    ),
    "chasing": icon(EMBER, at(lights.streaks, turn=90), at(gear.boot, turn=20)),
}

OCCULTIST = {
    "siphon": icon(GRAVE, at(lights.wisp, size=1.1, turn=30)),
    "grave_step": icon(SHADOW, at(lights.swirl, size=1.2), at(wild.tomb, size=0.75)),
    "raise_bones": icon(GRAVE, lights.rays, *_crossed(wild.bone), at(wild.skull, 0, -2, 0.85)),
    "parting_gift": icon(GRAVE, lights.burst, *_ring(at(wild.bone, turn=25), 5, 0.36, 19)),
    "tithe": icon(GRAVE, at(lights.wisp, 0, -9, 0.8), at(gear.chalice, 0, 12, 0.7)),
    "corpse_blast": icon(
        SHADOW,
        at(lights.burst, size=1.3),
        at(wild.skull, size=0.72, turn=-20),
        *_ring(wild.bone, 4, 0.24, 27),
    ),
    "bone_archers": icon(GRAVE, lights.rays, *_crossed(gear.arrow), at(wild.skull, 0, 3, 0.7)),
    "plague_pit": icon(VENOM, at(lights.pool, 0, 18), lights.mist, at(wild.tomb, 0, -3, 0.8, 10)),
    "feast_of_crows": icon(CRIMSON, lights.rays, at(wild.bone, turn=55), at(wild.heart, size=0.65)),
    "raise_golem": icon(GRAVE, at(lights.burst, size=1.3), wild.golem),
    "tremor": icon(EMBER, at(lights.pool, 0, 19, 1.15), lights.rings, at(wild.golem, 0, -4, 0.68)),
    "kindling": icon(
        FIRE,
        at(lights.flame, 0, -5, 1.15),
        at(wild.bone, 0, 18, 0.75, 70),
        at(wild.bone, 0, 18, 0.75, -70),
    ),
    "shatter": icon(ICE, lights.burst, *_ring(wild.shard, 7, 0.42, 19), at(wild.skull, size=0.45)),
    "cold_trail": icon(
        ICE, at(lights.pool, 0, 20), lights.streaks, *_fan(wild.shard, (-38, 38, 0), 0.75, 22)
    ),
    "soul_ward": icon(
        SHADOW, lights.rings, at(gear.cuirass, size=0.85), at(lights.wisp, 0, 2, 0.6)
    ),
    "hydras_breath": icon(FIRE, *_fan(at(lights.flame, 0, -14, 1, 180), (-36, 0, 36), 0.62, 26)),
    "marrow_spear": icon(SHADOW, at(lights.streaks, turn=45), at(gear.spear, size=1.05, turn=45)),
    "brimming": icon(
        SHADOW,
        *(at(lights.wisp, x, -11 + abs(x) / 3, 0.58, 2 * x) for x in (-16, 0, 16)),
        at(gear.chalice, 0, 13, 0.65),
    ),
    "blood_pact": icon(
        SHADOW, lights.rays, at(wild.heart, 0, 5, 0.85), at(gear.sword, 3, -4, 0.8, 200)
    ),
    "reaping": icon(SHADOW, lights.sweep, at(lights.wisp, -8, 13, 0.62), gear.scythe),
    "chain_lightning": icon(STORM, lights.chain),
    "long_chain": icon(
        STORM, at(lights.chain, -5, -13, 0.75, 20), at(lights.chain, 5, 14, 0.75, 200)
    ),
    "static_charge": icon(FIRE, at(lights.flame, 9, 2, 0.95), at(lights.bolt, -13, 0)),
    "wither": icon(SHADOW, lights.mist, lights.swirl, at(wild.eye, size=0.8)),
    "thunderclap": icon(STORM, at(lights.burst, size=0.7), *_ring(lights.bolt, 5, 0.36, 21)),
    "creeping_doom": icon(
        SHADOW,
        lights.mist,
        at(wild.skull, 14, -13, 0.45),
        at(wild.skull, 14, 15, 0.45),
        at(wild.skull, -11, 0, 0.72),
    ),
    "soul_rot": icon(SHADOW, at(lights.wisp, 11, -4, 0.85, 25), at(wild.skull, -11, 10, 0.7, -15)),
    "meteor": icon(FIRE, at(lights.flame, 3, -4, 1.65, 35), at(wild.rock, -8, 11, 0.85)),
    "starfall": icon(
        FIRE,
        *(
            at(part, x, y, 0.6, 25)
            for x, y in ((-15, -8), (17, -6), (0, 11))
            for part in (at(lights.flame, size=1.3), at(wild.rock, 0, 15, 0.7))
        ),
    ),
}

# Statuses that monsters apply too.
AILMENTS = {
    "poison": icon(VENOM, lights.mist, wild.venom),
    "curse": icon(SHADOW, lights.swirl, wild.skull),
    "stun": icon(HOLY, lights.swirl, *_ring(gear.cross, 3, 0.42, 17)),
    "slow": icon(STEEL, at(lights.pool, 0, 20), at(gear.boot, size=0.85)),
}


def pictures() -> dict[str, Image.Image]:
    icons = KNIGHT | HUNTRESS | OCCULTIST | AILMENTS
    return {f"icons/{name}": it.picture() for name, it in icons.items()}
