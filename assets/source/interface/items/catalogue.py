"""Every item's picture, by the name that the data gives as its `art`."""

from interface.items import armour, arms, goods, hunting, occult
from interface.items.item import ASLANT, FACING, FLAT, FROM_ABOVE, LEANING, PROPPED, STANDING, Item

PLAIN = {
    "gold": Item(goods.gold, STANDING, STANDING, 0.5),
    "health_potion": Item(goods.health_potion, FACING, STANDING, 0.45),
    "mana_potion": Item(goods.mana_potion, FACING, STANDING, 0.45),
    "town_scroll": Item(goods.town_scroll, ASLANT, FLAT, 0.6),
    "dagger": Item(arms.dagger, ASLANT, FLAT, 0.65),
    "sword": Item(arms.sword, ASLANT, FLAT, 1.1),
    "axe": Item(arms.axe, ASLANT, FLAT, 0.9),
    "mace": Item(arms.mace, ASLANT, FLAT, 0.85),
    "buckler": Item(arms.buckler, FACING, PROPPED, 0.5),
    "kite_shield": Item(arms.kite_shield, FACING, FLAT, 0.85),
    "cap": Item(armour.cap, FROM_ABOVE, STANDING, 0.45),
    "helm": Item(armour.helm, FROM_ABOVE, STANDING, 0.45),
    "leather_armour": Item(armour.leather_armour, FACING, PROPPED, 0.62),
    "chain_mail": Item(armour.chain_mail, FACING, PROPPED, 0.62),
    "plate_armour": Item(armour.plate_armour, FACING, PROPPED, 0.62),
    "boots": Item(armour.boots, FROM_ABOVE, STANDING, 0.55),
    "ring": Item(goods.ring, LEANING, PROPPED, 0.32),
    "amulet": Item(goods.amulet, FACING, PROPPED, 0.48),
    "crypt_key": Item(goods.crypt_key, ASLANT, FLAT, 0.65),
    "bell_tongue": Item(goods.bell_tongue, ASLANT, FLAT, 0.9),
    "moonbloom": Item(goods.moonbloom, FACING, FACING, 0.7),
    "greatblade": Item(arms.greatblade, ASLANT, FLAT, 1.3),
    "war_axe": Item(arms.war_axe, ASLANT, FLAT, 0.95),
    "morning_star": Item(arms.morning_star, ASLANT, FLAT, 0.9),
    "tower_shield": Item(arms.tower_shield, FACING, FLAT, 0.85),
    "horned_helm": Item(armour.horned_helm, FROM_ABOVE, STANDING, 0.45),
    "greaves": Item(armour.greaves, FROM_ABOVE, STANDING, 0.55),
    "talisman": Item(goods.talisman, FACING, PROPPED, 0.48),
    "bow": Item(hunting.bow, ASLANT, FLAT, 1.1),
    "warbow": Item(hunting.warbow, ASLANT, FLAT, 1.2),
    "quiver": Item(hunting.quiver, ASLANT, FLAT, 0.75),
    "hood": Item(hunting.hood, FACING, STANDING, 0.5),
    "antler_helm": Item(hunting.antler_helm, FACING, STANDING, 0.5),
    "studded_coat": Item(hunting.studded_coat, FACING, PROPPED, 0.62),
    "scale_coat": Item(hunting.scale_coat, FACING, PROPPED, 0.62),
    "staff": Item(occult.staff, ASLANT, FLAT, 1.2),
    "skull_staff": Item(occult.skull_staff, ASLANT, FLAT, 1.2),
    "scythe": Item(occult.scythe, ASLANT, FLAT, 1.1),
    "tome": Item(occult.tome, FACING, PROPPED, 0.45),
    "grimoire": Item(occult.grimoire, FACING, PROPPED, 0.45),
    "bone_mask": Item(occult.bone_mask, FACING, STANDING, 0.45),
    "robe": Item(occult.robe, FACING, PROPPED, 0.7),
    "mantle": Item(occult.mantle, FACING, PROPPED, 0.7),
    "shroud": Item(occult.shroud, FACING, PROPPED, 0.7),
}

DYED = {
    "barrow_blade": PLAIN["sword"].dyed(metal="8cb8ac", trim="98a078", gem="30d0b0"),
    "black_blade": PLAIN["greatblade"].dyed(metal="5c5864", trim="a4a8b2", gem="e02010"),
    "black_plate": PLAIN["plate_armour"].dyed(metal="54505c"),
    "silver_ring": PLAIN["ring"].dyed(trim="b8bcc8", gem="1848c0"),
    "black_bow": PLAIN["warbow"].dyed(hide="403840", trim="b8bcc8", gem="30b0d0"),
    "war_quiver": PLAIN["quiver"].dyed(hide="443c44", gem="e8e0d0"),
    "black_scythe": PLAIN["scythe"].dyed(hide="403840", metal="7c9c94", gem="30d0a0"),
    "cowl": PLAIN["hood"].dyed(cloth="503868", trim="b8bcc8"),
}

GEMS = {
    f"{grade}{name}": Item(model, FACING, PROPPED, metres, fill).dyed(gem=code)
    for name, code in (
        ("ruby", "c01420"),
        ("sapphire", "1c50d8"),
        ("topaz", "e0a010"),
        ("emerald", "10a050"),
        ("amethyst", "8830d0"),
    )
    for grade, model, metres, fill in (
        ("chipped_", goods.chipped_gem, 0.32, 0.6),
        ("", goods.cut_gem, 0.34, 0.8),
        ("royal_", goods.royal_gem, 0.38, 0.95),
    )
}

UNIQUE = "e88820"
UNIQUES = {
    "gorms_toothpick": PLAIN["axe"].dyed(UNIQUE, hide="ddd0b0", metal="a08878"),
    "dawnbringer": PLAIN["sword"].dyed(UNIQUE, metal="ffd890", gem="ff6010"),
    "thunderhead": PLAIN["morning_star"].dyed(UNIQUE, metal="5068c0", trim="e0e8ff"),
    "millstone": PLAIN["greatblade"].dyed(UNIQUE, metal="948c7c", trim="6c5c50", gem="ffa020"),
    "gatekeeper": PLAIN["tower_shield"].dyed(UNIQUE, gem="283044", metal="dca640"),
    "muster_helm": PLAIN["horned_helm"].dyed(UNIQUE, metal="c09858", trim="a01818"),
    "butchers_apron": PLAIN["chain_mail"].dyed(UNIQUE, metal="b04838", hide="d8ccb0"),
    "pilgrims_greaves": PLAIN["greaves"].dyed(UNIQUE, metal="f0e0b8", trim="c04820"),
    "poachers_due": PLAIN["bow"].dyed(UNIQUE, hide="d8c8a0"),
    "north_wind": PLAIN["warbow"].dyed(UNIQUE, hide="90c0e8", trim="f0f8ff", gem="2060e0"),
    "wasps_nest": PLAIN["warbow"].dyed(UNIQUE, hide="302820", trim="ffd020", gem="80e020"),
    "fletchers_folly": PLAIN["quiver"].dyed(UNIQUE, hide="28607c", gem="f0c020"),
    "powder_keg": PLAIN["quiver"].dyed(UNIQUE, hide="902418", trim="504c54", gem="ff9020"),
    "owls_hood": PLAIN["hood"].dyed(UNIQUE, cloth="c8bca4"),
    "packmothers_pelt": PLAIN["scale_coat"].dyed(UNIQUE, cloth="9c9ca4", trim="ddd0b0"),
    "stormglass": PLAIN["talisman"].dyed(UNIQUE, gem="6080f0", metal="dca640"),
    "gorms_poker": PLAIN["staff"].dyed(UNIQUE, hide="504c54", gem="ff6010"),
    "weathervane": PLAIN["staff"].dyed(UNIQUE, hide="58a890", gem="b0c8ff"),
    "harvest_moon": PLAIN["scythe"].dyed(UNIQUE, metal="ffc870", hide="ddd0b0"),
    "parish_register": PLAIN["tome"].dyed(UNIQUE, cloth="303034", gem="30d0a0"),
    "winters_heart": PLAIN["amulet"].dyed(UNIQUE, trim="d8e8f8", gem="40a0f0"),
    "sextons_cowl": PLAIN["hood"].dyed(UNIQUE, cloth="54402c", trim="ddd0b0"),
    "comets_tail": PLAIN["mantle"].dyed(UNIQUE, cloth="202860", gem="f08020"),
    "hangmans_knot": PLAIN["ring"].dyed(UNIQUE, trim="786858", gem="7020c0"),
    "moon_charm": PLAIN["amulet"].dyed(UNIQUE, trim="b8bcc8", gem="b8ccf0"),
    "ysoldes_ring": PLAIN["ring"].dyed(UNIQUE, gem="f0b0c0"),
    "barrow_crown": Item(armour.crown, FACING, STANDING, 0.5).dyed(UNIQUE, gem="30d0b0"),
}

SET = "38c858"
SETS = {
    "bellwarden_helm": PLAIN["helm"].dyed(SET, metal="c89450", trim="f0e8d0"),
    "bellwarden_plate": PLAIN["plate_armour"].dyed(
        SET, metal="c89450", trim="f0e8d0", gem="28488c"
    ),
    "bellwarden_greaves": PLAIN["greaves"].dyed(SET, metal="c89450", trim="f0e8d0"),
    "bellwarden_seal": PLAIN["ring"].dyed(SET, trim="c89450", gem="2858c8"),
    "moorstalker_helm": PLAIN["antler_helm"].dyed(SET, cloth="784878"),
    "moorstalker_coat": PLAIN["scale_coat"].dyed(SET, cloth="784878"),
    "moorstalker_boots": PLAIN["boots"].dyed(SET, hide="644060"),
    "moorstalker_ring": PLAIN["ring"].dyed(SET, trim="ddd0b0", gem="a040a0"),
    "ossuary_mask": PLAIN["bone_mask"].dyed(SET, bone="e0c078", gem="30f0b0"),
    "ossuary_shroud": PLAIN["shroud"].dyed(SET, bone="e0c078", cloth="1c4840"),
    "ossuary_treads": PLAIN["greaves"].dyed(SET, metal="d8ccb0", trim="287060"),
    "ossuary_beads": Item(goods.beads, FACING, PROPPED, 0.48).dyed(SET, gem="30c090"),
}

ITEMS = PLAIN | DYED | GEMS | UNIQUES | SETS
