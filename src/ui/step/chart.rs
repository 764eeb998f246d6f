//! Paints the small chart.

use egui::{FontId, Rect, Role, Sense, Stroke, TextStyle, Ui, Vec2, WidgetInfo};
use egui_plot::{Bar, BarChart, Plot};

use crate::screen::Chart;
use crate::screen::tokens::chart::{AXIS_WIDTH, EDGE, EDGE_TINT, TINT};
use crate::ui::axis::marks;
use crate::ui::widgets::{Env, column};

pub fn show(ui: &mut Ui, env: &Env, rect: Rect, chart: &Chart) {
    let (mut whole, mut done) = (Vec::new(), Vec::new());
    for bar in &chart.bars {
        let color = env.palette.series[bar.lane];
        let up_to = |height: u64| Bar::new(bar.middle, height as f64).width(chart.bar_width);
        let edge = Stroke::new(EDGE, color.gamma_multiply(EDGE_TINT));
        whole.push(up_to(bar.whole).name(&bar.tip).fill(color.gamma_multiply(TINT)).stroke(edge));
        done.extend(bar.done.map(|height| up_to(height).fill(color).stroke(Stroke::NONE)));
    }
    let plot = Plot::new("writes")
        .sense(Sense::hover())
        .min_size(Vec2::ZERO)
        .show_background(false)
        .show_crosshair(false)
        .show_grid([false, true])
        .grid_color(env.palette.line)
        .y_axis_min_width(AXIS_WIDTH)
        .x_grid_spacer(|input| marks(chart.steps[0], input))
        .y_grid_spacer(|input| marks(chart.steps[1], input));
    column(ui, rect, |ui| {
        ui.style_mut().text_styles.insert(TextStyle::Body, FontId::proportional(chart.tick_size));
        let shown = plot.show(ui, |plot| {
            plot.set_plot_bounds_x(chart.across.clone());
            plot.set_plot_bounds_y(0.0..=chart.top);
            let tip = Box::new(|bar: &Bar, _: &BarChart| bar.name.clone());
            plot.bar_chart(BarChart::new("whole", whole).element_formatter(tip));
            plot.bar_chart(BarChart::new("done", done).allow_hover(false));
        });
        shown.response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &chart.name));
    });
}
