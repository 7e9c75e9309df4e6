"""Every kind of character, by the id of its sheet."""

from collections.abc import Callable

from .models import bat, cultist, ogre, party, soldiers, spider, undead, villagers, wolf
from .rig.clips import Character

ROSTER: dict[str, Callable[[], Character]] = {
    "hero": party.hero,
    "warden": party.warden,
    "ranger": party.ranger,
    "elder": villagers.elder,
    "merchant": villagers.merchant,
    "healer": villagers.healer,
    "villager_man": villagers.villager_man,
    "villager_woman": villagers.villager_woman,
    "spearman": soldiers.spearman,
    "archer": soldiers.archer,
    "bell_sister": soldiers.bell_sister,
    "wolf": wolf.wolf,
    "spider": spider.spider,
    "bat": bat.bat,
    "cultist": cultist.cultist,
    "ogre": ogre.ogre,
    "skeleton": undead.skeleton,
    "skeleton_archer": undead.skeleton_archer,
    "barrow_king": undead.barrow_king,
}
