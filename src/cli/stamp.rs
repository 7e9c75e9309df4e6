//! The bytes by which `ship` knows a program for Flagstone, and tells it which folder to play.

/// The room at its end for a folder's name, which spaces fill up.
const ROOM: usize = 16;

static STAMP: &str = concat!(
    "\0Flagstone ",
    env!("CARGO_PKG_VERSION"),
    " plays ",
    "                "
);

/// The stamp as it is in this program's file, and not as the compiler saw it.
fn own() -> (&'static str, &'static str) {
    std::hint::black_box(STAMP).split_at(STAMP.len() - ROOM)
}

/// The folder beside this program that it was shipped with.
pub fn folder() -> Option<&'static str> {
    Some(own().1.trim_end()).filter(|it| !it.is_empty())
}

/// The places for a folder's name in a program. Only this version of Flagstone has any.
#[cfg(feature = "graphics")]
pub fn places(program: &[u8]) -> Vec<std::ops::Range<usize>> {
    let label = own().0;
    let starts = memchr::memmem::find_iter(program, label).map(|it| it + label.len());
    let places = starts.map(|it| it..it + ROOM);
    places.filter(|it| it.end <= program.len()).collect()
}

/// Makes a program play a folder, or with no name its demo.
#[cfg(feature = "graphics")]
pub fn write(program: &mut [u8], folder: &str) {
    for place in places(program) {
        program[place].copy_from_slice(format!("{folder:ROOM$}").as_bytes());
    }
}
