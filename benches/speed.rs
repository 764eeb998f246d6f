//! `cargo bench --features bench`

fn main() -> snakestep::bench::Result<()> {
    snakestep::bench::run(env!("CARGO_TARGET_TMPDIR").as_ref())
}
