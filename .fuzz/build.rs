fn main() {
    // The compiler embeds its headers by a path from the app's folder.
    println!("cargo::rustc-env=CARGO_MANIFEST_DIR={}/..", env!("CARGO_MANIFEST_DIR"));
}
