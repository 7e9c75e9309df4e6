//! The stack of layers, which decides the order before depth does.

/// The three parts of the stack, from back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Band {
    /// Under the characters.
    Ground,
    /// Among the characters.
    Object,
    /// Over the characters.
    Sky,
}

/// How the contents of one layer are ordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Order {
    /// By the pixel row of the foot; a tile's foot is the bottom of its cell. Within a row, tiles
    /// come first. Sprites keep a fixed order there, which is the order of insertion until one
    /// is removed.
    ByFoot,
    /// Tiles in their render order, then sprites in the order of insertion.
    AsAdded,
}

/// Names one layer of a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LayerId(pub(super) u16);

impl LayerId {
    #[inline]
    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Layer {
    pub band: Band,
    pub order: Order,
    /// How many layers are drawn before this one.
    pub rank: u16,
    /// How many sprites it has been given.
    added: u32,
    /// Whether its order is simply that of the rows of the feet.
    pub by_row: bool,
}

impl Layer {
    /// Counts one more sprite in, and returns how many came before it.
    pub fn next_turn(&mut self) -> u32 {
        self.added = self.added.wrapping_add(1);
        self.added.wrapping_sub(1)
    }
}

#[derive(Debug, Default)]
pub(super) struct Layers(Vec<Layer>);

impl Layers {
    pub fn add(&mut self, band: Band, order: Order) -> LayerId {
        let id = u16::try_from(self.0.len()).expect("a scene has at most 65,536 layers");
        let mut rank = id;
        for above in self.0.iter_mut().filter(|layer| layer.band > band) {
            above.rank += 1;
            rank -= 1;
        }
        self.0.push(Layer {
            band,
            order,
            rank,
            added: 0,
            by_row: order == Order::ByFoot,
        });
        LayerId(id)
    }
}

impl std::ops::IndexMut<LayerId> for Layers {
    #[inline]
    fn index_mut(&mut self, id: LayerId) -> &mut Layer {
        &mut self.0[id.index()]
    }
}

impl std::ops::Index<LayerId> for Layers {
    type Output = Layer;

    #[inline]
    fn index(&self, id: LayerId) -> &Layer {
        &self.0[id.index()]
    }
}
