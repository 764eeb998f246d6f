//! Design tokens: every size that the window uses, and the palette applied to its widgets.

use egui::{Context, CornerRadius, FontId, Margin, Stroke, TextStyle, Theme, Visuals, vec2};

use super::fonts;
pub use crate::diagram::Palette;
use crate::diagram::{DARK, LIGHT};

pub const GAP: f32 = 8.0;
pub const PADDING: f32 = 12.0;
pub const RADIUS: f32 = 7.0;
pub const CONTROL_HEIGHT: f32 = 32.0;
pub const HEADER_HEIGHT: f32 = 28.0;

pub const TICK: f32 = 12.0;
pub const SMALL: f32 = 13.0;
pub const BODY: f32 = 14.5;
pub const LARGE: f32 = 17.0;
pub const HEADING: f32 = 17.5;

impl Palette {
    pub fn of(context: &Context) -> &'static Self {
        if context.theme() == Theme::Dark { &DARK } else { &LIGHT }
    }

    fn apply(&self, visuals: &mut Visuals) {
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) =
            (self.card, self.card, self.well);
        visuals.faint_bg_color = self.well;
        visuals.weak_text_color = Some(self.muted);
        visuals.window_stroke = Stroke::new(1.0, self.line);
        (visuals.window_corner_radius, visuals.menu_corner_radius) =
            (CornerRadius::same(10), RADIUS.into());
        (visuals.selection.bg_fill, visuals.selection.stroke) =
            (self.read.pale, Stroke::new(1.5, self.read.strong));
        let widgets = &mut visuals.widgets;
        for (widget, fill, edge) in [
            (&mut widgets.noninteractive, self.card, self.line),
            (&mut widgets.inactive, self.card, self.line),
            (&mut widgets.hovered, self.well, self.muted),
            (&mut widgets.active, self.read.pale, self.read.strong),
            (&mut widgets.open, self.well, self.muted),
        ] {
            (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
            (widget.bg_stroke, widget.fg_stroke) =
                (Stroke::new(1.0, edge), Stroke::new(1.5, self.text));
            (widget.corner_radius, widget.expansion) = (CornerRadius::same(6), 0.0);
        }
    }
}

pub fn install(context: &Context) {
    for (theme, palette) in [(Theme::Light, &LIGHT), (Theme::Dark, &DARK)] {
        context.style_mut_of(theme, |style| {
            palette.apply(&mut style.visuals);
            style.text_styles.extend([
                (TextStyle::Small, FontId::proportional(SMALL)),
                (TextStyle::Body, FontId::proportional(BODY)),
                (TextStyle::Button, FontId::proportional(BODY)),
                (TextStyle::Heading, fonts::bold(HEADING)),
                (TextStyle::Monospace, FontId::monospace(SMALL)),
            ]);
            style.spacing.item_spacing = vec2(5.0, 5.0);
            style.spacing.button_padding = vec2(11.0, 5.0);
            style.spacing.menu_margin = Margin::same(8);
            (style.spacing.icon_width, style.spacing.icon_width_inner) = (17.0, 10.0);
            style.interaction.selectable_labels = false;
        });
    }
}

/// The zoom at which a window of `size` shows the whole design, and fills a large screen.
pub fn zoom_for(size: egui::Vec2, wish: super::preferences::Zoom, is_presenting: bool) -> f32 {
    let fitting = |design: egui::Vec2| (size / design).min_elem();
    let usual = match is_presenting {
        true => fitting(vec2(1024.0, 768.0)),
        false => fitting(vec2(1024.0, 700.0)).min(fitting(vec2(1366.0, 768.0)).max(1.0)),
    };
    let zoom = (usual * wish.factor()).min(fitting(vec2(930.0, 560.0)));
    // In steps, since each zoom rasterizes the fonts again.
    ((zoom * 20.0 + 0.01).floor() / 20.0).clamp(0.5, 3.0)
}
