//! `flagstone check` and `flagstone render` on maps.

use assert_cmd::Command;
use serde_json::json;

use crate::support::*;

pub fn flagstone(command: &str) -> Command {
    let mut flagstone = Command::new(env!("CARGO_BIN_EXE_flagstone"));
    flagstone.arg(command);
    flagstone
}

/// What a command that must exit with `code` said about it.
pub fn refusal(command: &mut Command, code: i32) -> Result<(), String> {
    Err(String::from_utf8_lossy(&command.assert().code(code).get_output().stderr).into_owned())
}

#[test]
fn check_passes_a_good_map_and_lists_the_faults_of_a_bad_one() {
    flagstone("check")
        .arg(fixtures().join("templates.tmx"))
        .assert()
        .success();

    let folder = Folder::new();
    let bad = map(
        [1, 1],
        json!([]),
        json!([tiles("Low", &[9]), tiles("High", &[])]),
    );
    let path = folder.write("bad.tmj", bad.to_string());
    assert_says(
        refusal(flagstone("check").arg(path), 1),
        &["bad.tmj:1", "\"Low\"", "\"High\""],
    );
}

#[cfg(feature = "graphics")]
mod render {
    use std::path::Path;

    use image::RgbaImage;

    use super::*;

    fn render(map: &Path, flags: &[&str]) -> RgbaImage {
        let folder = Folder::new();
        let output = folder.path("out.png");
        flagstone("render")
            .arg(map)
            .arg("-o")
            .arg(&output)
            .args(flags)
            .assert()
            .success();
        image::open(output).unwrap().into_rgba8()
    }

    #[test]
    fn a_region_must_be_four_numbers_and_within_the_limit() {
        let folder = Folder::new();
        let region = |text: &str, code| {
            let mut command = flagstone("render");
            command
                .arg(fixtures().join("flips.tmx"))
                .arg("-o")
                .arg(folder.path("out.png"));
            refusal(command.args(["--region", text]), code)
        };
        assert_says(region("-1,2,3", 2), &["four whole numbers"]);
        assert_says(region("0,0,60000,60000", 1), &["flips.tmx", "limit"]);
        assert!(!folder.path("out.png").exists());
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn every_fixture_is_drawn_as_tiled_exports_it() {
        for (name, _) in DRAWN_BY_TILED {
            let picture = render(&fixtures().join(format!("{name}.tmx")), &[]);
            assert_eq!(differences(&picture, &tiled_picture(name)), [], "{name}");
        }
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn a_region_that_spans_blocks_has_no_seam() {
        let large = render(
            &fixtures().join("objects.tmj"),
            &["--region=-2020,-1010,2100,1100"],
        );
        let part = image::imageops::crop_imm(&large, 2020, 1010, 64, 32).to_image();
        assert_eq!(differences(&part, &tiled_picture("objects")), []);
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn each_flag_shows_what_it_names() {
        let folder = Folder::new();
        let things = json!([
            {"gid": 1, "x": 80, "y": 48},
            with(json!({"type": "light", "x": 40, "y": 40}), properties(json!({"radius": 64}))),
        ]);
        let layers = json!([
            objects("Things", things),
            objects(
                "Collision",
                json!([{"x": 40, "y": 8, "width": 8, "height": 8}])
            )
        ]);
        let night = with(
            properties(json!({"ambient": "#000000"})),
            json!({"backgroundcolor": "#ffffff"}),
        );
        let path = folder.write(
            "map.tmj",
            with(map([16, 8], json!([]), layers), night).to_string(),
        );
        let pixel = |flag, x, y| render(&path, &[flag])[(x, y)].0;

        assert_eq!(pixel("--light", 120, 8), [0, 0, 0, 255]);
        assert!(pixel("--light", 40, 40)[0] > 128);
        assert_eq!(
            [
                pixel("--collision", 44, 12)[3],
                pixel("--collision", 52, 12)[3]
            ],
            [120, 0]
        );
        assert_eq!(pixel("--leaves", 60, 0), [80, 220, 255, 255]);
        assert_eq!(pixel("--order", 83, 49), [255, 230, 80, 255]);
    }
}
