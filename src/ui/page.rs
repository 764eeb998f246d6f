//! Opening the window in a browser's page.

use eframe::wasm_bindgen::{JsCast, JsValue, throw_val};
use eframe::{AppCreator, WebOptions, WebRunner};

use super::app::{App, System};
use super::keeper::Keeper;
use crate::platform::Store;

/// Runs Snakestep in the page's first canvas.
pub fn main() {
    wasm_bindgen_futures::spawn_local(async {
        start().await.unwrap_or_else(|error| throw_val(error))
    });
}

async fn start() -> Result<(), JsValue> {
    let page = web_sys::window().and_then(|window| window.document()).ok_or("no page")?;
    let canvas = page.query_selector("canvas")?.ok_or("no canvas")?.dyn_into()?;
    let create: AppCreator = Box::new(|creation| {
        let system = System::new(&creation.egui_ctx, Keeper::open(Store::of_page()));
        Ok(Box::new(App::new(&creation.egui_ctx, system, None)))
    });
    WebRunner::new().start(canvas, WebOptions::default(), create).await
}
