//! Rebuilds the binary when a file is added to the demo that it embeds.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    for folder in ["assets", "maps"] {
        if std::path::Path::new(folder).exists() {
            println!("cargo::rerun-if-changed={folder}");
        }
    }
}
