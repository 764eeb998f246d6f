//! The arena's games as dots, and its standings as a table.

use egui::{Button, FontId, Label, Rect, RichText, Role, Sense, TextStyle, Ui, WidgetInfo, vec2};
use egui_plot::{GridMark, MarkerShape, Plot, PlotPoint, Points};

use super::Row;
use crate::game::Outcome;
use crate::lab::arena::{Played, Standings};
use crate::lab::grouped;
use crate::session::outcome_word;
use crate::text::msg;
use crate::ui::axis::round_marks;
use crate::ui::theme::{BODY, HEADER_HEIGHT, SMALL, TICK};
use crate::ui::widgets::{Env, column, cut_left, cut_top, row};

pub const ROW_HEIGHT: f32 = 32.0;
/// How near a dot the pointer must be.
const REACH: f32 = 14.0;

/// A game that was asked for: its row and its seed.
type Chosen = Option<(usize, u64)>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Score,
    MovesToWin,
}

impl Measure {
    /// Dots are spread up and down by their seeds, so that equal games do not hide each other.
    fn point(self, row: usize, game: &Played) -> Option<PlotPoint> {
        let spread =
            ((game.seed % 1000) as f64 * std::f64::consts::GOLDEN_RATIO).fract() * 0.6 - 0.3;
        let value = match self {
            Self::Score => game.score,
            Self::MovesToWin => Some(game.moves).filter(|_| game.outcome == Outcome::Won)?,
        };
        Some(PlotPoint::new(value as f64, spread - row as f64))
    }
}

fn marker(outcome: Outcome) -> MarkerShape {
    match outcome {
        Outcome::Won => MarkerShape::Circle,
        Outcome::Stalled => MarkerShape::Up,
        _ => MarkerShape::Cross,
    }
}

pub fn chart(ui: &mut Ui, env: &Env, mut rect: Rect, rows: &[Row], measure: Measure) -> Chosen {
    let (title, about) = match measure {
        Measure::Score => (env.say("arena-scores"), env.say("arena-about-scores")),
        Measure::MovesToWin => (env.say("arena-moves"), env.say("arena-about-moves")),
    };
    row(ui, cut_top(&mut rect, HEADER_HEIGHT - 4.0, 0.0), |ui| ui.heading(&title));
    row(ui, cut_top(&mut rect, 22.0, 4.0), |ui| {
        ui.add(Label::new(env.muted(about, SMALL)).truncate())
    });
    let games = || {
        rows.iter().enumerate().flat_map(|(nth, row)| row.games.iter().map(move |game| (nth, game)))
    };
    let dots = || games().filter_map(|(nth, game)| Some((nth, game, measure.point(nth, game)?)));
    let most = dots().map(|(.., point)| point.x).fold(10.0, f64::max);
    let label = |mark: GridMark| {
        rows.get(-mark.value as usize).map(|row| row.entry.entrant.title(env.language))
    };
    let plot = Plot::new(("arena", &title))
        .sense(Sense::click())
        .allow_double_click_reset(false)
        .show_background(false)
        .show_x(false)
        .show_y(false)
        .show_grid([true, false])
        .grid_color(env.palette.line)
        .y_axis_min_width(100.0)
        .y_grid_spacer(|_| {
            (0..rows.len()).map(|nth| GridMark { value: -(nth as f64), step_size: 1.0 }).collect()
        })
        .y_axis_formatter(|mark, _| label(mark).unwrap_or_default())
        .x_grid_spacer(|input| round_marks(8.5, input))
        .x_axis_formatter(|mark, _| grouped(mark.value));
    let shown = column(ui, rect, |ui| {
        ui.style_mut().text_styles.insert(TextStyle::Body, FontId::proportional(SMALL));
        plot.show(ui, |plot| {
            plot.set_plot_bounds_x(-0.02 * most..=1.06 * most);
            plot.set_plot_bounds_y(0.5 - rows.len() as f64..=0.5);
            for (nth, game, point) in dots() {
                let dot =
                    Points::new("", [point.x, point.y]).shape(marker(game.outcome)).radius(4.0);
                plot.points(
                    dot.color(env.palette.series[nth].gamma_multiply(0.75)).allow_hover(false),
                );
            }
        })
    });
    shown.response.widget_info(|| {
        WidgetInfo::labeled(Role::Image, true, env.tell(msg!("picture-cost", title = &title)))
    });
    let pointer = shown.response.hover_pos()?;
    let placed =
        dots().map(|(nth, game, point)| (nth, game, shown.transform.position_from_point(&point)));
    let near = placed.filter(|(.., at)| at.distance(pointer) < REACH);
    let (nth, game, at) =
        near.min_by(|one, other| one.2.distance(pointer).total_cmp(&other.2.distance(pointer)))?;
    ui.painter().circle_stroke(at, 7.0, (2.0, env.palette.text));
    let ending = outcome_word(game.outcome);
    let tip = msg!(
        "arena-tip",
        seed = game.seed,
        outcome = ending,
        score = game.score,
        moves = game.moves
    );
    let response = shown.response.on_hover_cursor(egui::CursorIcon::PointingHand);
    response.on_hover_text_at_pointer(env.tell(tip)).clicked().then_some((nth, game.seed))
}

pub fn table(ui: &mut Ui, env: &Env, mut rect: Rect, rows: &[Row]) -> Chosen {
    let mut line = |ui: &mut Ui, texts: [RichText; 5], fill| {
        let (width, mut line) = (rect.width(), cut_top(&mut rect, ROW_HEIGHT, 0.0));
        ui.painter().rect_filled(line.expand2(vec2(4.0, 0.0)), 4.0, fill);
        for (text, share) in texts.into_iter().zip([0.15, 0.11, 0.12, 0.16, 0.3]) {
            row(ui, cut_left(&mut line, width * share, 0.0), |ui| {
                ui.add(Label::new(text).truncate())
            });
        }
        line
    };
    let headings =
        ["arena-pilot", "arena-won", "arena-mean-score", "arena-mean-moves", "arena-endings"];
    line(ui, headings.map(|key| env.muted(env.say(key), TICK + 1.0)), env.palette.card);
    let mut chosen = None;
    for (nth, Row { entry, games }) in rows.iter().enumerate() {
        let standings = Standings::of(games);
        let ending = |(&outcome, &count): (_, &usize)| {
            env.tell(msg!("arena-ending", outcome = outcome_word(outcome), count = count))
        };
        let texts = [
            entry.entrant.title(env.language),
            format!("{} / {}", standings.won, standings.games),
            format!("{:.1}", standings.mean_score),
            standings.mean_moves_to_win.map_or("–".into(), grouped),
            standings.outcomes.iter().map(ending).collect::<Vec<_>>().join("  ·  "),
        ];
        let fill = if nth % 2 == 0 { env.palette.well } else { env.palette.card };
        let rest = line(ui, texts.map(|text| RichText::new(text).size(BODY)), fill);
        let worst =
            games.iter().min_by_key(|game| (game.score, usize::MAX - game.moves, game.seed));
        if let Some(worst) = worst
            && row(ui, rest, |ui| ui.add(Button::new(env.say("arena-worst")).small()).clicked())
        {
            chosen = Some((nth, worst.seed));
        }
    }
    chosen
}
