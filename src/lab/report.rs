//! What the measured points say: slopes, a summary, and tables to take away.

use serde::Serialize;

use super::{CLAIMED_LIMIT, Counter, Point};
use crate::game::bodies::Structure;
use crate::text::{Message, msg};

const FRAME_NANOSECONDS: f64 = 1e9 / 60.0;
/// Below this length, fixed costs hide the slope.
const LEAST_FITTED: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Operations,
    Time,
}

impl Measure {
    pub fn of(self, point: &Point) -> f64 {
        match self {
            Self::Operations => point.operations as f64,
            Self::Time => point.timing.median,
        }
    }

    pub fn spell(self, value: f64) -> String {
        let (scaled, unit) = match value {
            _ if self == Self::Operations => return grouped(value),
            1e9.. => (value / 1e9, "s"),
            1e6.. => (value / 1e6, "ms"),
            1e3.. => (value / 1e3, "µs"),
            _ => (value, "ns"),
        };
        let digits = format!("{scaled:.*}", usize::from(scaled < 10.0));
        format!("{} {unit}", digits.trim_end_matches(".0"))
    }
}

/// A whole number with commas between its thousands.
pub fn grouped(number: f64) -> String {
    indicatif::HumanCount(number.round() as u64).to_string()
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub points: Vec<Point>,
}

/// A point as JSON and CSV have it.
#[derive(Serialize)]
pub struct Row {
    structure: &'static str,
    length: usize,
    operations: u64,
    nanoseconds: f64,
    nanoseconds_low: f64,
    nanoseconds_high: f64,
    counted_by: Counter,
    bytes_in_use: Option<u64>,
    bytes_spare: Option<u64>,
    bytes_of_pointers: Option<u64>,
    noisy: bool,
}

impl Report {
    pub fn series(&self, structure: Structure) -> impl DoubleEndedIterator<Item = &Point> {
        self.points.iter().filter(move |point| point.structure == structure)
    }

    pub fn point(&self, structure: Structure, length: usize) -> Option<&Point> {
        self.series(structure).find(|point| point.length == length)
    }

    /// The least-squares slope on log-log axes: the `k` in `n^k`.
    pub fn slope(&self, structure: Structure, measure: Measure) -> Option<f64> {
        let fitted = self.series(structure).filter(|point| point.length >= LEAST_FITTED);
        let logs: Vec<_> =
            fitted.map(|point| ((point.length as f64).ln(), measure.of(point).ln())).collect();
        let mean = logs.iter().map(|(x, _)| x).sum::<f64>() / logs.len() as f64;
        let spread: f64 = logs.iter().map(|(x, _)| (x - mean).powi(2)).sum();
        (logs.len() > 1).then(|| logs.iter().map(|(x, y)| (x - mean) * y).sum::<f64>() / spread)
    }

    pub fn growth(&self, structure: Structure, measure: Measure) -> Message {
        let Some(slope) = self.slope(structure, measure) else {
            return msg!("cost-growth-unknown");
        };
        let growth = match slope {
            ..0.3 => msg!("cost-growth-constant"),
            0.7..1.4 => msg!("cost-growth-linear"),
            _ => msg!("cost-growth-power", slope = format!("{slope:.1}")),
        };
        let is_unsure = |point: &Point| point.length >= LEAST_FITTED && point.timing.is_noisy();
        match measure == Measure::Time && self.series(structure).any(is_unsure) {
            true => msg!("cost-growth-noisy", growth = growth),
            false => growth,
        }
    }

    /// The length at which one move of the array takes a 60 Hz frame, scaled from the nearest
    /// measured point, and whether that lies beyond them all.
    pub fn frame_length(&self) -> Option<(f64, bool)> {
        let over =
            self.series(Structure::Array).find(|point| point.timing.median >= FRAME_NANOSECONDS);
        let nearest = over
            .or(self.series(Structure::Array).next_back())
            .filter(|point| point.length >= CLAIMED_LIMIT)?;
        Some((nearest.length as f64 * FRAME_NANOSECONDS / nearest.timing.median, over.is_none()))
    }

    /// The usual claim, held against the points.
    pub fn summary(&self) -> Vec<Message> {
        let compare = |length: usize| {
            let time =
                |structure| Some(Measure::Time.spell(self.point(structure, length)?.timing.median));
            let (array, list) = (time(Structure::Array)?, time(Structure::Circular)?);
            Some(msg!("cost-compare", length = grouped(length as f64), array = array, list = list))
        };
        let longest = self
            .series(Structure::Circular)
            .map(|point| point.length)
            .rfind(|&length| length > CLAIMED_LIMIT);
        let frame = self.frame_length().map(|(length, is_beyond)| {
            let unit = 10f64.powf(length.log10().floor() - 1.0);
            let length = grouped((length / unit).round() * unit);
            if is_beyond {
                msg!("cost-frame-beyond", length = length)
            } else {
                msg!("cost-frame", length = length)
            }
        });
        let noisy = self.points.iter().filter(|point| point.timing.is_noisy()).count();
        let warning =
            (noisy > 0).then(|| msg!("cost-noisy", count = noisy, all = self.points.len()));
        [warning, compare(CLAIMED_LIMIT), frame, longest.and_then(compare)]
            .into_iter()
            .flatten()
            .collect()
    }

    pub fn rows(&self) -> Vec<Row> {
        let rounded = |nanoseconds: f64| (nanoseconds * 100.0).round() / 100.0;
        let row = |point: &Point| Row {
            structure: point.structure.program(),
            length: point.length,
            operations: point.operations,
            nanoseconds: rounded(point.timing.median),
            nanoseconds_low: rounded(point.timing.low),
            nanoseconds_high: rounded(point.timing.high),
            counted_by: point.counted_by(),
            bytes_in_use: point.footprint.map(|bytes| bytes.in_use),
            bytes_spare: point.footprint.map(|bytes| bytes.spare),
            bytes_of_pointers: point.footprint.map(|bytes| bytes.pointers),
            noisy: point.timing.is_noisy(),
        };
        super::structures().flat_map(|structure| self.series(structure)).map(row).collect()
    }

    pub fn to_csv(&self) -> Vec<u8> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        self.rows().iter().try_for_each(|row| writer.serialize(row)).expect("rows are flat");
        writer.into_inner().expect("writing to memory cannot fail")
    }
}
