//! Rebuilds when a file of the demo is added or removed. The compiler notices only those that it
//! has embedded already.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=maps");
    println!("cargo::rerun-if-changed=scenarios");
    for entry in std::fs::read_dir("assets")? {
        let path = entry?.path();
        if !path.ends_with("source") {
            println!("cargo::rerun-if-changed={}", path.display());
        }
    }
    Ok(())
}
