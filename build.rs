use std::env;

/// What Linux and macOS give the main thread. Windows gives it one eighth of that.
const STACK_BYTES: usize = 8 << 20;
/// A page has no other thread to compile on.
const PAGE_STACK_BYTES: usize = 32 << 20;

fn main() {
    // These folders are embedded, and cargo cannot see that by itself.
    println!("cargo::rerun-if-changed=lessons");
    println!("cargo::rerun-if-changed=src/c/include");
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|abi| abi == "msvc");
        let flag = if is_msvc { "/STACK:" } else { "-Wl,--stack," };
        println!("cargo::rustc-link-arg-bins={flag}{STACK_BYTES}");
        #[cfg(windows)]
        embed_icon();
    }
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg-bins=-zstack-size={PAGE_STACK_BYTES}");
    }
}

/// It takes a resource compiler, and is not worth failing an installation for.
#[cfg(windows)]
fn embed_icon() {
    println!("cargo::rerun-if-changed=assets/icon.ico");
    if let Err(error) = winresource::WindowsResource::new().set_icon("assets/icon.ico").compile() {
        println!("cargo::warning=snakestep.exe will have no icon in Explorer: {error}");
    }
}
