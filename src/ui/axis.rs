//! Where the charts' axes are marked.

use egui_plot::{GridInput, GridMark};

use crate::screen::round_step;

/// The multiples of `step`, from 0 on.
pub fn marks(step: f64, GridInput { bounds: (low, high), .. }: GridInput) -> Vec<GridMark> {
    let multiples = (low.max(0.0) / step).ceil() as i64..=(high / step) as i64;
    // A mark's step decides whether it is labelled, and these all are.
    multiples
        .take(50)
        .map(|nth| GridMark { value: nth as f64 * step, step_size: high - low })
        .collect()
}

/// Fewer than `most` steps of 1, 2 or 5 times a power of ten.
pub fn round_marks(most: f64, input: GridInput) -> Vec<GridMark> {
    marks(round_step(input.bounds.1, most), input)
}
