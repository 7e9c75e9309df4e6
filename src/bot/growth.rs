//! Spending points on talents and attributes.

use std::cmp::Reverse;

use rand_pcg::rand_core::Rng;

use super::Bot;
use crate::game::{Command, EntityId, Game, TalentView};

/// One rank in so many goes to a tree that is no build by itself.
const SPARED: u32 = 4;

/// The trees that are builds: those that teach at least half as many skills as any does.
fn builds<'a>(talents: &[TalentView<'a>]) -> Vec<&'a str> {
    let mut trees = Vec::<(&str, usize)>::new();
    for it in talents.iter().map(|it| it.talent) {
        match trees.iter_mut().find(|(tree, _)| *tree == it.tree) {
            Some((_, skills)) => *skills += it.grants.skills.len(),
            None => trees.push((&it.tree, it.grants.skills.len())),
        }
    }
    let most = trees.iter().map(|it| it.1).max().unwrap_or(0);
    trees.retain(|(_, skills)| 2 * skills >= most);
    trees.into_iter().map(|it| it.0).collect()
}

/// The build that a member has put most into or, if it has yet to begin one, that of the seed.
pub(super) fn tree(game: &Game, member: EntityId, seed: u64) -> Option<&str> {
    let talents: Vec<_> = game.talents(member).collect();
    let mut builds = builds(&talents);
    let first = seed.wrapping_sub(1).checked_rem(builds.len() as u64)?;
    builds.rotate_left(first as usize);
    builds.into_iter().min_by_key(|tree| {
        let own = talents.iter().filter(|it| it.talent.tree == *tree);
        Reverse(own.map(|it| it.rank).sum::<u32>())
    })
}

impl Bot {
    /// A talent for each member who has points, or else an attribute for the hero.
    pub(super) fn grow(&mut self, game: &Game) -> Vec<Command> {
        let talents: Vec<_> = (game.members().filter_map(|it| self.learn(game, it))).collect();
        match talents.is_empty() {
            true => Vec::from_iter(spend(game)),
            false => talents,
        }
    }

    fn learn(&mut self, game: &Game, member: EntityId) -> Option<Command> {
        let talents: Vec<_> = game.talents(member).collect();
        talents.iter().find(|it| it.next.is_ok())?;
        let (builds, own) = (builds(&talents), tree(game, member, self.seed)?);
        let is_spared = talents.iter().map(|it| it.rank).sum::<u32>() % SPARED == SPARED - 1;
        let open = talents.iter().filter(|it| it.next.is_ok());
        let best = open.min_by_key(|it| {
            let (tree, teaches) = (&*it.talent.tree, !it.talent.grants.skills.is_empty());
            let place = match (tree == own, builds.contains(&tree)) {
                (false, true) => 2,
                (is_own, _) => u8::from(is_own == is_spared),
            };
            // A skill gets two ranks for each that anything else does.
            let turn = (it.rank + 1) * if teaches { 1 } else { 2 };
            (place, turn, self.dice.next_u32())
        });
        best.map(|it| Command::Learn {
            member,
            talent: it.id,
        })
    }
}

/// Each attribute gets points in proportion to the square of its worth.
fn spend(game: &Game) -> Option<Command> {
    let hero = game.hero();
    let appraiser = (hero.points > 0).then(|| game.appraiser(hero.id))??;
    let claims = game.attributes().map(|(attribute, spent)| {
        let worth = appraiser.grants(&attribute.grants, 1);
        worth * worth.abs() / f64::from(spent + 1)
    });
    let (best, _) = (claims.enumerate()).min_by(|one, other| other.1.total_cmp(&one.1))?;
    Some(Command::Spend(best))
}
