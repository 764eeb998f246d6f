//! The small chart of writes per move.

use egui::{Rect, RichText, Role, Stroke, Ui, WidgetInfo};
use egui_plot::{Bar, BarChart, Plot};

use super::View;
use crate::text::msg;
use crate::ui::axis::{marks, round_marks};
use crate::ui::fonts;
use crate::ui::theme::{SMALL, TICK};
use crate::ui::widgets::{column, cut_top, row};

impl View<'_, '_> {
    /// Bars fill in as the lanes write. What is still to come is only an outline.
    pub(super) fn chart(&mut self, ui: &mut Ui, rect: Rect) {
        let Some(game) = self.moment.snake() else { return };
        let (moment, env) = (self.moment, &*self.env);
        let mut inner = env.card(ui, rect).expand2(egui::vec2(0.0, 2.0));
        let title = env.say("chart-writes");
        row(ui, cut_top(&mut inner, 20.0, 5.0), |ui| {
            ui.label(RichText::new(&title).font(fonts::bold(SMALL + 1.0)))
        });
        let (present, width, language) =
            (moment.stage.move_number(), 0.8 / moment.lanes.len() as f64, env.language);
        let mut charts = Vec::new();
        for (index, lane) in moment.lanes.iter().enumerate() {
            let (color, name) = (env.palette.series[index], lane.now.program.title(language));
            let (mut whole, mut done) = (Vec::new(), Vec::new());
            for (number, &writes) in game.charted.clone().zip(&lane.writes_per_move) {
                let bar = |height: u64| {
                    Bar::new(number as f64 - 0.4 + width * (index as f64 + 0.5), height as f64)
                        .width(width * 0.88)
                };
                let tip =
                    env.tell(msg!("chart-tip", title = name, number = number, writes = writes));
                whole.push(
                    bar(writes)
                        .name(tip)
                        .fill(color.gamma_multiply(0.16))
                        .stroke(Stroke::new(0.7, color.gamma_multiply(0.6))),
                );
                done.extend((number <= present).then(|| {
                    bar(if number < present { writes } else { lane.writes.so_far })
                        .fill(color)
                        .stroke(Stroke::NONE)
                }));
            }
            charts.push(
                BarChart::new(name, whole).element_formatter(Box::new(|bar, _| bar.name.clone())),
            );
            charts.push(BarChart::new(name, done).allow_hover(false));
        }
        let most = moment
            .lanes
            .iter()
            .flat_map(|lane| &lane.writes_per_move)
            .copied()
            .max()
            .unwrap_or(0)
            .max(2) as f64;
        let (first, last) = (*game.charted.start() as f64, (*game.charted.end()).max(1) as f64);
        let every = if last >= 100.0 {
            5.0
        } else if inner.width() < 220.0 {
            2.0
        } else {
            1.0
        };
        let plot = Plot::new("writes")
            .sense(egui::Sense::hover())
            .min_size(egui::Vec2::ZERO)
            .show_background(false)
            .show_crosshair(false)
            .show_grid([false, true])
            .grid_color(env.palette.line)
            .y_axis_min_width(22.0)
            .x_grid_spacer(|input| marks(every, input))
            .y_grid_spacer(|input| round_marks(3.5, input));
        column(ui, inner, |ui| {
            ui.style_mut()
                .text_styles
                .insert(egui::TextStyle::Body, egui::FontId::proportional(TICK));
            let shown = plot.show(ui, |plot| {
                plot.set_plot_bounds_x(first - 0.5..=last + 0.5);
                plot.set_plot_bounds_y(0.0..=most * 1.12);
                charts.into_iter().for_each(|chart| plot.bar_chart(chart));
            });
            shown
                .response
                .widget_info(|| WidgetInfo::labeled(Role::Image, true, env.say("picture-chart")));
        });
    }
}
