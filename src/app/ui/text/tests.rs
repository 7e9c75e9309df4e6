//! DejaVu Sans stands in for a maker's font: it has the Arabic and the Hebrew that the built-in one lacks.

use proptest::prelude::*;

use super::*;
use crate::app::ui::Skin;
use crate::content::{Files, Fonts};

const PEN: Pen = Pen::new(13.0);

fn canvas(tag: &str) -> Canvas<()> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("assets/lang")).unwrap();
    std::fs::write(
        folder.path().join("assets/lang/ar.ttf"),
        dejavu::sans::regular(),
    )
    .unwrap();
    let files = Files::folder(folder.path()).unwrap();
    let fonts = Fonts::default().for_language(&files, tag).unwrap();
    let mut canvas = Canvas::new(Skin::new(&files, &fonts, tag));
    canvas.begin([1280, 720], 1.0, None);
    canvas
}

/// The glyphs that are drawn, from left to right.
fn glyphs(canvas: &Canvas<()>, text: &str) -> Vec<u16> {
    let mut glyphs = canvas.set(text, None, PEN)[0].glyphs.clone();
    glyphs.sort_by(|one, other| one.offset[0].total_cmp(&other.offset[0]));
    let space = canvas.set(" ", None, PEN)[0].glyphs[0].id;
    glyphs
        .iter()
        .map(|it| it.id)
        .filter(|it| *it != space)
        .collect()
}

#[test]
fn arabic_is_joined_and_runs_from_the_right() {
    let canvas = canvas("ar");
    // The final, medial and initial forms, each of which Unicode also has as a letter of its own.
    let forms = ["\u{fe96}", "\u{fef4}", "\u{fe91}"].map(|it| glyphs(&canvas, it)[0]);

    assert_eq!(glyphs(&canvas, "بيت"), forms);
    assert!(!forms.contains(&0));
    assert_eq!(
        glyphs(&canvas, "Q بيت"),
        [&forms[..], &glyphs(&canvas, "Q")].concat()
    );
}

#[test]
fn a_paragraph_that_runs_from_the_right_is_flush_with_it() {
    let mut canvas = canvas("ar");
    canvas.paragraph("بيت", &mut Area::new(0.0, 0.0, 300.0, 50.0), PEN);
    let lefts = Vec::from_iter(
        canvas
            .quads()
            .iter()
            .map(|it| it.place.apply(WorldPoint::new(0.0, 0.0)).x),
    );

    assert!(
        lefts.len() == 3 && lefts.iter().all(|it| (270.0..300.0).contains(it)),
        "{lefts:?}"
    );
}

#[test]
fn lines_break_where_unicode_allows() {
    let canvas = canvas("en");
    let wrap = |text, first| canvas.wrap(text, canvas.text_width(first, PEN) + 1.0, PEN);

    assert_eq!(
        wrap("every 0.2\u{a0}s\n\nnext", "every 0.2"),
        ["every", "0.2\u{a0}s", "", "next"]
    );
    assert_eq!(wrap("你好世界。再见", "你好世界"), ["你好世", "界。再见"]);
    assert_eq!(wrap("   Cap", "   Cap"), ["   Cap"]);
}

#[test]
fn a_change_of_direction_is_no_place_to_break() {
    let canvas = canvas("ar");
    let text = "بيت بيت (1/3) بيت «W»، بيت";
    for width in 45..250 {
        let lines = canvas.wrap(text, width as f32, PEN);
        let words = Vec::from_iter(lines.iter().flat_map(|it| it.split_whitespace()));

        assert_eq!(words.join(" "), text, "{width}");
        let rows = canvas.rows(text, width as f32, PEN);
        assert!(rows.iter().all(|it| it.is_right_to_left));
    }
}

#[test]
fn a_line_shrinks_and_is_then_cut_short_but_never_leaves_its_box() {
    let mut canvas = canvas("en");
    for (text_size, width) in [1.0, 1.3]
        .into_iter()
        .flat_map(|it| (30..300).map(move |w| (it, w)))
    {
        canvas.text_size = text_size;
        canvas.begin([1280, 720], 1.0, None);
        let area = Area::new(0.0, 0.0, width as f32, 30.0);
        canvas.text("Schattenwiderstandsfähigkeit", area, PEN);
        let last = canvas.quads().last().unwrap();
        let right = last.place.apply(WorldPoint::new(0.0, 0.0)).x
            + canvas.skin.pictures.size(last.picture)[0] as f32;

        // Each letter has a rim.
        assert!(right <= area.w + 3.0, "{width}");
        assert!(width < 130 || canvas.quads().len() == 28, "{width}");
    }
}

#[test]
fn wrapping_loses_nothing_and_overflows_nowhere() {
    let canvases = ["en", "ar"].map(canvas);
    let config = ProptestConfig {
        cases: 200,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    proptest!(config.clone(), |(text in "[a-cW .بيتא你。\n\t\u{85}\u{2029}1-]{0,40}", width in 20.0..200.0_f32, which in 0..2_usize)| {
        let canvas = &canvases[which];
        let letters = |text: &str| text.replace(char::is_whitespace, "");
        prop_assert_eq!(letters(&canvas.wrap(&text, width, PEN).concat()), letters(&text));
    });
    proptest!(config, |(text in "([a-cW]{1,4} |[بيت]{1,4} |[你。]{1,2}好){0,20}", width in 80.0..300.0_f32, which in 0..2_usize)| {
        let rows = canvases[which].rows(&text, width, PEN);
        // A space may hang over the end.
        let widest = width + canvases[which].text_width(" ", PEN) + 0.01;
        prop_assert!(!rows.is_empty() && rows.iter().all(|it| it.width * PEN.size <= widest));
    });
}
