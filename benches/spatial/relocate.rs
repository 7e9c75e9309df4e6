//! Group `relocate`: moving a tenth of the sprites, and leaving the index ready for queries.
//!
//! A `step` is one frame of a run. A `jump` is a dash of up to a leaf or two, which nearly always
//! changes leaf.

use std::cell::LazyCell;
use std::iter::{once, once_with};

use criterion::Criterion;
use flagstone::scene::{RenderQueue, View};
use flagstone::space::{WorldPoint, WorldRect};

use crate::COUNTS;
use crate::field::{Dice, Field, Index, Move, Peer, Timed, Visit, enter, keyed, short, timed};

type Gait = fn(&mut Dice, WorldPoint) -> WorldPoint;

const GAITS: [(&str, Gait); 2] = [("step", Dice::step), ("jump", jump)];
/// After the first frame, every contender must find the same sprites here.
const CHECKED: WorldRect = WorldRect::new(1_000.0, 1_000.0, 12_000.0, 6_000.0);

fn jump(dice: &mut Dice, from: WorldPoint) -> WorldPoint {
    dice.point_in(WorldRect::new(-512.0, -256.0, 1024.0, 512.0).moved(from))
}

pub fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("relocate");
    for (name, gait) in GAITS {
        for count in COUNTS {
            let case = format!("{name}-{}", short(count));
            let march = LazyCell::new(|| March::new(count, gait));
            enter(&mut group, "flagstone", &case, once_with(|| march.ours()));
            for (contender, peer) in Peer::ALL {
                let forms = |peer: Peer| peer.forms(&march.field, |id, _| id, &*march);
                enter(&mut group, contender, &case, once(peer).flat_map(forms));
            }
        }
    }
}

struct March {
    field: Field,
    script: Vec<Vec<Move>>,
    answer: Vec<u32>,
}

impl March {
    fn new(count: usize, gait: Gait) -> Self {
        let field = Field::new(count);
        let script = field.script(count / 10, gait);
        let mut bodies = field.bodies.clone();
        script[0]
            .iter()
            .for_each(|step| bodies[step.id as usize].foot = step.to);
        let seen = (0..)
            .zip(&bodies)
            .filter(|(_, body)| body.extent.moved(body.foot).overlaps(CHECKED));
        Self {
            answer: seen.map(|(id, _)| id).collect(),
            field,
            script,
        }
    }

    /// Checks what was found after the first frame, and times the frames after it.
    fn time<'a>(&'a self, mut found: Vec<u32>, mut play: impl FnMut(usize) + 'a) -> Timed<'a> {
        found.sort_unstable();
        assert_eq!(found, self.answer);
        timed(self.script.len(), move |turn| {
            play((turn + 1) % self.script.len())
        })
    }

    fn ours(&self) -> Timed<'_> {
        let ((mut scene, keys), mut queue) = (self.field.scene(1), RenderQueue::default());
        let script = keyed(&self.script, &keys);
        scene.move_all(&script[0]);
        queue.arrange(&scene, &View::new(CHECKED));
        let found = queue
            .sprites(&scene)
            .filter_map(|key| scene.get(key)?.selectable)
            .collect();
        self.time(found, move |frame| scene.move_all(&script[frame]))
    }
}

impl<'a> Visit<u32> for &'a March {
    type Output = Timed<'a>;

    fn visit(&self, mut index: impl Index<u32> + 'static) -> Timed<'a> {
        let (march, mut found): (&'a March, _) = (self, Vec::new());
        index.relocate(&march.script[0]);
        index.query(CHECKED, |&id| found.push(id));
        march.time(found, move |frame| index.relocate(&march.script[frame]))
    }
}
