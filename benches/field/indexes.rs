//! The peers' spatial indexes, in each form that could suit them.

use std::ops::ControlFlow;

use flagstone::space::{WorldPoint, WorldRect};
use flat_spatial::aabbgrid::AABBGridHandle;
use flat_spatial::grid::GridHandle;
use flat_spatial::{AABB, AABBGrid, Grid};
use rstar::RTree;
use rstar::primitives::{GeomWithData, Rectangle};

use super::{Body, Field};

/// One sprite's move in one frame.
#[derive(Clone, Copy)]
pub struct Move {
    pub id: u32,
    pub extent: WorldRect,
    pub from: WorldPoint,
    pub to: WorldPoint,
}

/// An index of a field's sprites, which keeps a payload `P` for each.
pub trait Index<P> {
    /// Makes one frame's moves. The index can be queried afterwards.
    fn relocate(&mut self, moves: &[Move]);

    /// Calls `found` for each sprite whose box overlaps `area`.
    fn query(&self, area: WorldRect, found: impl FnMut(&P));
}

/// A job that is compiled for each kind of index, so that no peer pays for dynamic dispatch.
pub trait Visit<P> {
    type Output;

    fn visit(&self, index: impl Index<P> + 'static) -> Self::Output;
}

#[derive(Clone, Copy)]
pub enum Peer {
    Rstar,
    FlatSpatial,
}

#[derive(Clone, Copy)]
enum Form {
    TreeOfFeet,
    TreeOfBoxes,
    GridOfFeet { cell: i32 },
    GridOfBoxes { cell: i32 },
}

impl Peer {
    pub const ALL: [(&str, Self); 2] =
        [("rstar", Self::Rstar), ("flat_spatial", Self::FlatSpatial)];

    /// Builds each form of the peer's index in turn, and hands it to `job`.
    pub fn forms<P: Copy + 'static, V: Visit<P>>(
        self,
        field: &Field,
        payload: impl Fn(u32, &Body) -> P,
        job: V,
    ) -> impl Iterator<Item = V::Output> {
        let grids = [128, 256, 512, 1024].map(|cell| {
            [
                Form::GridOfFeet { cell },
                Form::GridOfBoxes { cell: cell / 2 },
            ]
        });
        let forms = match self {
            Self::Rstar => vec![Form::TreeOfFeet, Form::TreeOfBoxes],
            Self::FlatSpatial => grids.concat(),
        };
        forms.into_iter().map(move |form| {
            let bodies = (0..)
                .zip(&field.bodies)
                .map(|(id, body)| (id, body, payload(id, body)));
            match form {
                Form::TreeOfFeet => {
                    let feet = bodies.map(|(id, body, payload)| {
                        Foot::new(pair(body.foot), Tagged(id, (body.extent, Some(payload))))
                    });
                    job.visit(TreeOfFeet(RTree::bulk_load(feet.collect()), field.reach()))
                }
                Form::TreeOfBoxes => {
                    let boxes = bodies.map(|(id, body, payload)| {
                        boxed(id, body.extent.moved(body.foot), Some(payload))
                    });
                    job.visit(TreeOfBoxes(RTree::bulk_load(boxes.collect())))
                }
                Form::GridOfFeet { cell } => {
                    let mut grid = Grid::new(cell);
                    let handles = bodies
                        .map(|(_, body, payload)| {
                            grid.insert(pair(body.foot), (body.extent, payload))
                        })
                        .collect();
                    job.visit(GridOfFeet {
                        grid,
                        handles,
                        reach: field.reach(),
                    })
                }
                Form::GridOfBoxes { cell } => {
                    let mut grid = AABBGrid::new(cell);
                    // Its fastest query panics on a cell that has never been used, so use each.
                    let everywhere = grid.insert(
                        Bounds(field.bounds.grown(1.0)),
                        payload(0, &field.bodies[0]),
                    );
                    grid.remove(everywhere);
                    let handles = bodies
                        .map(|(_, body, payload)| {
                            grid.insert(Bounds(body.extent.moved(body.foot)), payload)
                        })
                        .collect();
                    job.visit(GridOfBoxes { grid, handles })
                }
            }
        })
    }
}

fn pair(at: WorldPoint) -> [f32; 2] {
    [at.x, at.y]
}

fn point([x, y]: [f32; 2]) -> WorldPoint {
    WorldPoint::new(x, y)
}

/// The corners of the box of the feet from which `reach` touches `area`.
fn widened(area: WorldRect, reach: WorldRect) -> [[f32; 2]; 2] {
    [area.min - reach.max, area.max - reach.min].map(pair)
}

/// A payload that `rstar` finds by its number alone.
#[derive(Clone, Copy)]
struct Tagged<T>(u32, T);

impl<T> PartialEq for Tagged<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

type Foot<P> = GeomWithData<[f32; 2], Tagged<(WorldRect, Option<P>)>>;
type Boxed<P> = GeomWithData<Rectangle<[f32; 2]>, Tagged<Option<P>>>;

fn boxed<P>(id: u32, rect: WorldRect, payload: Option<P>) -> Boxed<P> {
    Boxed::new(
        Rectangle::from_corners(pair(rect.min), pair(rect.max)),
        Tagged(id, payload),
    )
}

struct TreeOfFeet<P>(RTree<Foot<P>>, WorldRect);

impl<P> Index<P> for TreeOfFeet<P> {
    fn relocate(&mut self, moves: &[Move]) {
        for step in moves {
            let old = self.0.remove(&Foot::new(
                pair(step.from),
                Tagged(step.id, (step.extent, None)),
            ));
            self.0.insert(Foot::new(
                pair(step.to),
                old.expect("it is in the tree").data,
            ));
        }
    }

    fn query(&self, area: WorldRect, mut found: impl FnMut(&P)) {
        let [min, max] = widened(area, self.1);
        let _ = self
            .0
            .locate_in_envelope_int(rstar::AABB::from_corners(min, max), |foot| {
                if let (extent, Some(payload)) = &foot.data.1
                    && extent.moved(point(*foot.geom())).overlaps(area)
                {
                    found(payload);
                }
                ControlFlow::<()>::Continue(())
            });
    }
}

struct TreeOfBoxes<P>(RTree<Boxed<P>>);

impl<P> Index<P> for TreeOfBoxes<P> {
    fn relocate(&mut self, moves: &[Move]) {
        for step in moves {
            let old = self
                .0
                .remove(&boxed(step.id, step.extent.moved(step.from), None));
            self.0.insert(boxed(
                step.id,
                step.extent.moved(step.to),
                old.expect("it is in the tree").data.1,
            ));
        }
    }

    fn query(&self, area: WorldRect, mut found: impl FnMut(&P)) {
        let envelope = rstar::AABB::from_corners(pair(area.min), pair(area.max));
        let _ = self
            .0
            .locate_in_envelope_intersecting_int(envelope, |entry| {
                let (min, max) = (point(entry.geom().lower()), point(entry.geom().upper()));
                // The tree counts boxes that only touch.
                if let Some(payload) = entry
                    .data
                    .1
                    .as_ref()
                    .filter(|_| WorldRect { min, max }.overlaps(area))
                {
                    found(payload);
                }
                ControlFlow::<()>::Continue(())
            });
    }
}

struct GridOfFeet<P> {
    grid: Grid<(WorldRect, P), [f32; 2]>,
    handles: Vec<GridHandle>,
    reach: WorldRect,
}

impl<P: Copy> Index<P> for GridOfFeet<P> {
    fn relocate(&mut self, moves: &[Move]) {
        for step in moves {
            self.grid
                .set_position(self.handles[step.id as usize], pair(step.to));
        }
        self.grid.maintain();
    }

    fn query(&self, area: WorldRect, mut found: impl FnMut(&P)) {
        let [min, max] = widened(area, self.reach);
        self.grid.query_aabb_visitor(min, max, |(handle, foot)| {
            let (_, (extent, payload)) = self.grid.get(handle).expect("it is in the grid");
            if extent.moved(point(foot)).overlaps(area) {
                found(payload);
            }
        });
    }
}

#[derive(Clone, Copy)]
struct Bounds(WorldRect);

impl AABB for Bounds {
    type V2 = [f32; 2];

    fn ll(&self) -> [f32; 2] {
        pair(self.0.min)
    }

    fn ur(&self) -> [f32; 2] {
        pair(self.0.max)
    }

    fn intersects(&self, other: &Self) -> bool {
        self.0.overlaps(other.0)
    }
}

struct GridOfBoxes<P: Copy> {
    grid: AABBGrid<P, Bounds>,
    handles: Vec<AABBGridHandle>,
}

impl<P: Copy> Index<P> for GridOfBoxes<P> {
    fn relocate(&mut self, moves: &[Move]) {
        for step in moves {
            self.grid.set_aabb(
                self.handles[step.id as usize],
                Bounds(step.extent.moved(step.to)),
            );
        }
    }

    fn query(&self, area: WorldRect, mut found: impl FnMut(&P)) {
        self.grid
            .query_visitor(Bounds(area), |_, _, payload| found(payload));
    }
}
