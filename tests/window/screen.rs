//! What the virtual display shows. Xvfb keeps it in a file, as an X window dump.

use crate::desktop::Desktop;

#[derive(PartialEq)]
pub struct Screen(Vec<u8>);

impl Screen {
    /// The red, green and blue of a pixel.
    pub fn at(&self, [x, y]: [usize; 2]) -> [u8; 3] {
        let field = |nth: usize| u32::from_be_bytes(self.0.as_chunks().0[nth]) as usize;
        let (header, row, palette) = (field(0), field(12), 12 * field(19));
        let pixel = header + palette + y * row + 4 * x;
        [2, 1, 0].map(|it| self.0[pixel + it])
    }
}

impl Desktop {
    pub fn screen(&self) -> Screen {
        Screen(std::fs::read(self.path("Xvfb_screen0")).unwrap())
    }

    pub fn next_frame(&self) {
        let last = self.screen();
        self.until("the picture changes", || {
            (self.screen() != last).then_some(())
        });
    }

    /// Presses the key, and waits for the gold border of a pause to come or go.
    pub fn set_paused(&self, wanted: bool) {
        self.xdotool("key --delay 0 space");
        self.until("the pause begins or ends", || {
            let screen = self.screen();
            let is_gold = |y| matches!(screen.at([1, y]), [160..=255, 130..=255, 0..130]);
            ([250, 350, 450].into_iter().all(is_gold) == wanted).then_some(())
        });
    }
}
