//! The screen's tokens and the palette, applied to egui's widgets.

use egui::{Context, CornerRadius, FontId, Margin, Stroke, TextStyle, Theme, Visuals, vec2};

use super::fonts;
pub use crate::diagram::Palette;
use crate::diagram::{DARK, LIGHT};
use crate::screen::Medium;
use crate::screen::tokens::ITEM_GAP;
pub use crate::screen::tokens::{
    BODY, CONTROL_HEIGHT, GAP, HEADER_HEIGHT, HEADING, LARGE, PADDING, RADIUS, SMALL, TICK,
};

pub const SMALL_BUTTON: f32 = 13.5;
pub const FOCUS_EDGE: f32 = 1.5;

/// Around the words of a button or a field.
pub mod padding {
    use egui::{Vec2, vec2};

    use super::GAP;

    pub const USUAL: Vec2 = vec2(11.0, 5.0);
    pub const NARROW: Vec2 = vec2(GAP, USUAL.y);
    pub const LOW: Vec2 = vec2(GAP, 3.0);
    pub const SMALL: Vec2 = vec2(7.0, 2.0);
    pub const SIGN: Vec2 = vec2(4.0, 1.0);
    pub const TITLE: Vec2 = vec2(2.0, 2.0);
    pub const REPLY: Vec2 = vec2(GAP, 6.0);
}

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
            (self.read.pale, Stroke::new(FOCUS_EDGE, self.read.strong));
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
            style.spacing.item_spacing = vec2(ITEM_GAP, ITEM_GAP);
            style.spacing.button_padding = padding::USUAL;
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
        true => fitting(Medium::Projector.design()),
        false => fitting(vec2(1024.0, 700.0)).min(fitting(vec2(1366.0, 768.0)).max(1.0)),
    };
    let zoom = (usual * wish.factor()).min(fitting(vec2(930.0, 560.0)));
    // In steps, since each zoom rasterizes the fonts again.
    ((zoom * 20.0 + 0.01).floor() / 20.0).clamp(0.5, 3.0)
}
