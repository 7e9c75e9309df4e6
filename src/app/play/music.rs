//! Which music a fight calls for.

use crate::app::world::Fight;
use crate::content::data::{Manifest, SoundId};
use crate::space::TICKS_PER_SECOND;

/// Fewer enemies than this are no occasion, unless one leads a pack.
const LEAST_FOES: usize = 3;
/// Music outlasts its fight by this long, so that it does not fall between two packs.
const LINGER_TICKS: u64 = 4 * TICKS_PER_SECOND as u64;

/// The ticks until which the music of a fight plays, and that of a boss.
#[derive(Default)]
pub struct Music {
    fight: u64,
    boss: u64,
}

impl Music {
    pub fn follow(&mut self, fight: Fight, manifest: &Manifest, now: u64) -> Option<SoundId> {
        let is_grave = fight.foes >= LEAST_FOES || fight.has_elite || fight.has_boss;
        if is_grave || (fight.foes > 0 && now < self.fight) {
            self.fight = now + LINGER_TICKS;
        }
        if fight.has_boss {
            self.boss = now + LINGER_TICKS;
        }
        let boss = manifest.boss_music.filter(|_| now < self.boss);
        boss.or(manifest.fight_music.filter(|_| now < self.fight))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn music_rises_for_a_pack_and_a_boss_and_falls_a_while_after_the_last_enemy() {
        let manifest = Manifest {
            fight_music: Some("drums".into()),
            boss_music: Some("horns".into()),
            ..Manifest::default()
        };
        let mut music = Music::default();
        let mut at = |second: u64, foes, has_boss| {
            let mut fight = Fight::default();
            (fight.foes, fight.has_boss) = (foes, has_boss);
            let id = music.follow(fight, &manifest, second * u64::from(TICKS_PER_SECOND));
            id.map_or(String::new(), |it| it.to_string())
        };

        let pack = [
            at(1, 1, false),
            at(2, 3, false),
            at(5, 1, false),
            at(8, 0, false),
            at(9, 0, false),
        ];
        assert_eq!(pack, ["", "drums", "drums", "drums", ""]);
        let boss = [
            at(20, 1, true),
            at(23, 2, false),
            at(25, 2, false),
            at(30, 0, false),
        ];
        assert_eq!(boss, ["horns", "horns", "drums", ""]);
    }
}
