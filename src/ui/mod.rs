//! The window. Views read state and push actions; [`app::App`] applies them.

mod action;
mod app;
mod arena;
mod axis;
mod browser;
mod canvas;
mod catalogue;
mod control;
mod cost;
mod dialog;
mod export;
mod files;
mod fonts;
#[cfg(feature = "bench")]
pub mod headless;
mod job;
mod keys;
mod play;
mod preferences;
mod step;
#[cfg(test)]
mod tests;
mod theme;
mod top_bar;
mod watcher;
mod watches;
mod widgets;
mod workbench;

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::{NativeOptions, Renderer};
use egui_system_font_provider::SystemFontProvider;

use crate::text::{Message, msg};
use app::App;

const NAME: &str = "Snakestep";

/// Another each time, except in tests.
fn fresh_seed() -> u64 {
    let now = std::time::UNIX_EPOCH.elapsed().ok().filter(|_| !cfg!(test));
    now.map_or(1, |since| since.as_millis() as u64 % 1_000_000)
}

fn icon() -> Option<egui::IconData> {
    let (side, rgba) = crate::export::icon()?;
    Some(egui::IconData { rgba, width: side, height: side })
}

/// Runs the window until it is closed. The error says why it could not open.
pub fn open_window(lesson: Option<PathBuf>) -> Result<(), Message> {
    // Window and graphics libraries panic when the system lacks something that they load.
    static OPENED: AtomicBool = AtomicBool::new(false);
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if OPENED.load(Ordering::Relaxed) {
            usual(info);
        }
    }));
    let mut first_failure = None;
    // Old PCs may lack what wgpu needs, and remote desktops OpenGL.
    for renderer in [Renderer::Glow, Renderer::Wgpu] {
        let viewport = egui::ViewportBuilder::default()
            .with_icon(icon().unwrap_or_default())
            .with_inner_size([1366.0, 768.0])
            .with_min_inner_size([720.0, 480.0]);
        let options = NativeOptions {
            renderer,
            viewport,
            system_font_fallback: false,
            ..NativeOptions::default()
        };
        let create: eframe::AppCreator = Box::new(|creation| {
            OPENED.store(true, Ordering::Relaxed);
            // The locale picks Simplified Chinese shapes, whatever the system's language.
            let fonts = SystemFontProvider::new().with_locale(Some("zh-Hans"));
            creation.egui_ctx.add_font_provider(Arc::new(fonts));
            Ok(Box::new(App::new(&creation.egui_ctx, creation.storage, lesson.clone())))
        });
        let failure = match panic::catch_unwind(AssertUnwindSafe(|| {
            eframe::run_native(NAME, options, create)
        })) {
            Ok(Ok(())) => return Ok(()),
            Err(panic) if OPENED.load(Ordering::Relaxed) => panic::resume_unwind(panic),
            Ok(Err(eframe::Error::WinitEventLoop(_))) => msg!("window-no-display"),
            Ok(Err(error)) => msg!("window-no-graphics", detail = error.to_string()),
            Err(panic) => msg!(
                "window-no-graphics",
                detail = panic.downcast_ref::<String>().map_or("", String::as_str)
            ),
        };
        first_failure.get_or_insert(failure);
        if OPENED.load(Ordering::Relaxed) {
            break;
        }
    }
    first_failure.map_or(Ok(()), Err)
}
