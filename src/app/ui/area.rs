//! Boxes in interface units.

/// A box of the interface. One unit is one pixel of a 1280×720 window at normal scale.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Area {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    /// A box with its middle at a point.
    pub fn around([x, y]: [f32; 2], w: f32, h: f32) -> Self {
        Self::new(x - w / 2.0, y - h / 2.0, w, h)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn middle(self) -> [f32; 2] {
        [self.x + self.w / 2.0, self.y + self.h / 2.0]
    }

    pub fn contains(self, [x, y]: [f32; 2]) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    /// The box with every side moved in by `margin`.
    pub fn inset(self, margin: f32) -> Self {
        Self::around(self.middle(), self.w - 2.0 * margin, self.h - 2.0 * margin)
    }

    /// A box placed from this one's top-left corner.
    pub fn part(self, x: f32, y: f32, w: f32, h: f32) -> Self {
        Self::new(self.x + x, self.y + y, w, h)
    }

    /// Takes a strip off the top of this box, and returns the strip.
    pub fn cut_top(&mut self, h: f32) -> Self {
        let strip = Self { h, ..*self };
        *self = self.part(0.0, h, self.w, self.h - h);
        strip
    }

    /// This box, moved as little as puts it inside `outer`.
    pub fn kept_in(self, outer: Self) -> Self {
        let x = self.x.min(outer.right() - self.w).max(outer.x);
        let y = self.y.min(outer.bottom() - self.h).max(outer.y);
        Self { x, y, ..self }
    }
}
