//! Operations and time against length.

use egui::{Align2, Color32, FontId, Rect, Role, Sense, TextStyle, Ui, Vec2, WidgetInfo};
use egui_plot::{
    GridInput, GridMark, HoverPosition, Line, LineStyle, MarkerShape, Plot, PlotPoint, PlotUi,
    Points, Text, VLine,
};

use super::CostTab;
use crate::game::bodies::Structure;
use crate::lab::{self, Measure, grouped};
use crate::text::msg;
use crate::ui::axis;
use crate::ui::catalogue::Catalogue;
use crate::ui::theme::{HEADER_HEIGHT, Palette, SMALL, TICK};
use crate::ui::widgets::{Env, column, cut_top, fitted_text, row};

/// What tells one structure's line from another's, in colour and without.
#[derive(Clone, Copy)]
pub struct Look {
    color: Color32,
    style: LineStyle,
    marker: MarkerShape,
}

/// The structures in the lab, each with its look.
pub fn looks(palette: &Palette) -> impl Iterator<Item = (Structure, Look)> {
    use MarkerShape::*;
    let styles =
        [LineStyle::Solid, LineStyle::Dashed { length: 7.0 }, LineStyle::Dotted { spacing: 6.0 }];
    let looks = palette
        .series
        .into_iter()
        .zip(styles.into_iter().cycle())
        .zip([Circle, Square, Up, Diamond, Down, Cross, Asterisk]);
    lab::structures().zip(looks.map(|((color, style), marker)| Look { color, style, marker }))
}

impl Look {
    fn draw(self, plot: &mut PlotUi, name: &str, line: Vec<[f64; 2]>, marked: Vec<[f64; 2]>) {
        let width = if matches!(self.style, LineStyle::Dotted { .. }) { 1.4 } else { 2.0 };
        plot.line(
            Line::new(name, line)
                .color(self.color)
                .style(self.style)
                .width(width)
                .allow_hover(false),
        );
        plot.points(
            Points::new(name, marked).color(self.color).shape(self.marker).radius(5.0).filled(true),
        );
    }

    /// A short stretch of the line, for the legend.
    pub fn sample(self, ui: &mut Ui, name: &str) {
        let plot = Plot::new(("sample", name))
            .min_size(Vec2::ZERO)
            .width(38.0)
            .height(16.0)
            .sense(Sense::empty());
        let plain = plot
            .show_axes(false)
            .show_grid(false)
            .show_background(false)
            .show_x(false)
            .show_y(false);
        let shown = plain.show(ui, |plot| {
            self.draw(plot, name, vec![[-1.0, 0.0], [1.0, 0.0]], vec![[0.0, 0.0]])
        });
        shown.response.widget_info(|| WidgetInfo::labeled(Role::Image, true, ""));
    }
}

impl CostTab {
    fn scaled(&self, value: f64) -> f64 {
        if self.is_logarithmic { value.log10() } else { value }
    }

    fn unscaled(&self, value: f64) -> f64 {
        if self.is_logarithmic { 10f64.powf(value) } else { value }
    }

    /// Powers of ten, or a few round numbers.
    fn marks(&self, input: GridInput) -> Vec<GridMark> {
        if self.is_logarithmic { axis::marks(1.0, input) } else { axis::round_marks(6.0, input) }
    }

    pub(super) fn chart(
        &self,
        ui: &mut Ui,
        env: &Env,
        catalogue: &Catalogue,
        mut rect: Rect,
        measure: Measure,
    ) {
        let (title, about) = match measure {
            Measure::Operations => ("cost-operations", "cost-about-operations"),
            Measure::Time => ("cost-time", "cost-about-time"),
        };
        row(ui, cut_top(&mut rect, HEADER_HEIGHT - 4.0, 0.0), |ui| ui.heading(env.say(title)));
        column(ui, cut_top(&mut rect, 36.0, 2.0), |ui| {
            fitted_text(ui, title, &env.say(about), &[SMALL, TICK, 11.0], env.palette.muted)
        });

        let shown =
            || self.report.points.iter().filter(|point| !self.hidden.contains(&point.structure));
        let longest =
            shown().map(|point| point.length).max().unwrap_or(0).max(lab::USUAL_LONGEST) as f64;
        let highest = self.scaled(shown().map(|point| measure.of(point)).fold(10.0, f64::max));
        let (x_range, y_range) = match self.is_logarithmic {
            true => (0.85..=longest.log10() + 0.45, 0.0..=highest + 0.5),
            false => (-0.02 * longest..=1.1 * longest, -0.04 * highest..=1.1 * highest),
        };
        let tip = |hovered: &HoverPosition| match hovered {
            HoverPosition::NearDataPoint { plot_name, position, .. } if !plot_name.is_empty() => {
                let (length, value) =
                    (grouped(self.unscaled(position.x)), measure.spell(self.unscaled(position.y)));
                Some(env.tell(msg!("cost-tip", title = *plot_name, length = length, value = value)))
            }
            _ => None,
        };
        let plot = Plot::new(("plot", title))
            .sense(Sense::hover())
            .show_background(false)
            .show_crosshair(false)
            .grid_color(env.palette.line)
            .y_axis_min_width(58.0)
            .x_axis_label(env.muted(env.say("cost-axis-length"), TICK))
            .x_grid_spacer(|input| self.marks(input))
            .y_grid_spacer(|input| self.marks(input))
            .x_axis_formatter(|mark, _| grouped(self.unscaled(mark.value)))
            .y_axis_formatter(|mark, _| measure.spell(self.unscaled(mark.value)))
            .label_formatter(tip);
        column(ui, rect, |ui| {
            ui.style_mut().text_styles.insert(TextStyle::Body, FontId::proportional(TICK));
            let plotted = plot.show(ui, |plot| {
                self.claim(plot, env, *y_range.end());
                plot.set_plot_bounds_x(x_range);
                plot.set_plot_bounds_y(y_range);
                for (structure, look) in
                    looks(env.palette).filter(|(structure, _)| !self.hidden.contains(structure))
                {
                    self.series(
                        plot,
                        structure,
                        look,
                        catalogue.title(structure.program(), env.language),
                        measure,
                    );
                }
            });
            let name = env.tell(msg!("picture-cost", title = env.say(title)));
            plotted.response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
        });
    }

    fn claim(&self, plot: &mut PlotUi, env: &Env, top: f64) {
        let (length, color) = (lab::CLAIMED_LIMIT as f64, env.palette.muted);
        plot.vline(
            VLine::new("", self.scaled(length))
                .color(color)
                .style(LineStyle::dashed_dense())
                .allow_hover(false),
        );
        let words =
            env.muted(format!(" {} ", env.tell(msg!("cost-mark", length = grouped(length)))), TICK);
        let anchor = if self.is_logarithmic { Align2::RIGHT_TOP } else { Align2::LEFT_TOP };
        plot.text(
            Text::new("", PlotPoint::new(self.scaled(length), top), words)
                .anchor(anchor)
                .allow_hover(false),
        );
    }

    fn series(
        &self,
        plot: &mut PlotUi,
        structure: Structure,
        look: Look,
        name: &str,
        measure: Measure,
    ) {
        let at = |length: usize, value: f64| [self.scaled(length as f64), self.scaled(value)];
        let points: Vec<_> = self
            .report
            .series(structure)
            .map(|point| at(point.length, measure.of(point)))
            .collect();
        for point in self.report.series(structure).filter(|_| measure == Measure::Time) {
            let spread =
                vec![at(point.length, point.timing.low), at(point.length, point.timing.high)];
            plot.line(Line::new("", spread).color(look.color).width(2.0).allow_hover(false));
        }
        look.draw(plot, name, points.clone(), points);
    }
}
