//! The demo's files, which are built into the binary.

use std::borrow::Cow;

use rust_embed::Embed;

#[derive(Embed)]
#[folder = "assets"]
#[prefix = "assets/"]
#[exclude = "source/*"]
struct DemoAssets;

#[derive(Embed)]
#[folder = "maps"]
#[prefix = "maps/"]
#[allow_missing = true]
struct DemoMaps;

#[derive(Embed)]
#[folder = "scenarios"]
#[prefix = "scenarios/"]
#[allow_missing = true]
struct DemoScenarios;

pub(super) fn paths() -> impl Iterator<Item = Cow<'static, str>> {
    (DemoAssets::iter().chain(DemoMaps::iter())).chain(DemoScenarios::iter())
}

pub(super) fn bytes(path: &str) -> Option<Cow<'static, [u8]>> {
    let file = DemoAssets::get(path).or_else(|| DemoMaps::get(path));
    Some(file.or_else(|| DemoScenarios::get(path))?.data)
}
