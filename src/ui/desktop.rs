//! Opening the window on a desktop.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::{NativeOptions, Renderer};
use egui_system_font_provider::SystemFontProvider;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

use super::app::{App, NAME, System};
use super::keeper::Keeper;
use crate::lesson::course::Origin;
use crate::platform::{Picker, Store};
use crate::text::{Message, msg};

fn icon() -> Option<egui::IconData> {
    let (side, rgba) = crate::export::icon()?;
    Some(egui::IconData { rgba, width: side, height: side })
}

/// Runs the window until it is closed. The error says why it could not open.
pub fn open_window(lesson: Option<Origin>) -> Result<(), Message> {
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
        let keeper = Keeper::open(eframe::storage_dir(NAME).map(Store::at));
        let options = NativeOptions {
            renderer,
            viewport: keeper.preferences.geometry.viewport().with_icon(icon().unwrap_or_default()),
            system_font_fallback: false,
            // eframe's own store is one file for all windows, and is rewritten in place.
            persist_window: false,
            persistence_path: Some(PathBuf::new()),
            ..NativeOptions::default()
        };
        let create: eframe::AppCreator = Box::new(|creation| {
            OPENED.store(true, Ordering::Relaxed);
            // The locale picks Simplified Chinese shapes, whatever the system's language.
            let fonts = SystemFontProvider::new().with_locale(Some("zh-Hans"));
            creation.egui_ctx.add_font_provider(Arc::new(fonts));
            let picker = Picker::over(creation.winit_window().cloned());
            // winit has no dropping on Wayland.
            let display = creation.display_handle().map(|handle| handle.as_raw());
            let takes_drops = !matches!(display, Ok(RawDisplayHandle::Wayland(_)));
            let system = System { picker, takes_drops, ..System::new(&creation.egui_ctx, keeper) };
            Ok(Box::new(App::new(&creation.egui_ctx, system, lesson.clone())))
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
