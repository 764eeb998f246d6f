use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;

const SIDE: i32 = 70;

fn disc(x: i32, y: i32, color: u32) -> Shape {
    let block = Shape::block(Bounds::new(x - 5, y - 5, x + 6, y + 6), Rgb(color), 0);
    Shape { form: Form::Box { corner: [11, 11] }, ..block }
}

fn words(text: &str) -> Shape {
    Shape { form: Form::Text(text.into()), ..Shape::block(Bounds::new(0, 0, 40, 16), Rgb(7), 0) }
}

fn random_shape(random: &mut Pcg32, step: u64) -> Shape {
    let mut number = |below: i32| random.random_range(0..below);
    let [x, y] = [(); 2].map(|()| number(SIDE + 20) - 15);
    let shape = match number(3) {
        0 => Shape::path(&[(); 4].map(|()| [x + number(25), y + number(25)]), step),
        kind => Shape {
            form: Form::Box { corner: [(); 2].map(|()| (kind - 1) * number(30)) },
            ..Shape::block(Bounds::new(x, y, x + 1 + number(25), y + 1 + number(25)), Rgb(0), step)
        },
    };
    let outline =
        Outline { color: Rgb(number(9) as u32), width: 1 + number(4) as u8, is_dashed: false };
    let (fill, manner) = (Rgb(number(9) as u32), number(3));
    Shape { fill: (manner > 0).then_some(fill), outline: (manner < 2).then_some(outline), ..shape }
}

#[test]
fn dropping_hidden_shapes_changes_no_pixel_and_keeps_none_that_is_hidden() {
    let (mut random, mut canvas) = (Pcg32::seed_from_u64(1), Canvas::new(SIDE, SIDE, 0));
    let mut all = canvas.drawn.to_vec();
    for step in 1..3000 {
        all.push(random_shape(&mut random, step));
        canvas.draw(all[step as usize].clone());
    }
    assert!(canvas.drawn.len() < 1000);
    let mut seen = HashSet::new();
    for (x, y) in (0..SIDE).flat_map(|x| (0..SIDE).map(move |y| (x, y))) {
        let top = all.iter().rfind(|shape| shape.covers(x, y)).unwrap();
        assert_eq!(Some(canvas.pixel(x, y).0), top.color_at(x, y), "{x} {y}");
        seen.insert(top.step);
    }
    assert_eq!(canvas.shapes().iter().map(|shape| shape.step).collect::<HashSet<_>>(), seen);
}

#[test]
fn a_game_that_paints_over_its_tail_and_its_score_stays_small() {
    let (mut canvas, mut largest) = (Canvas::new(640, 480, 0), 0);
    let cell = |turn: i32| (turn % 20 * 12, 30 + turn / 20 % 15 * 12);
    for turn in 0..6000 {
        let (head, tail) = (cell(turn + 8), cell(turn));
        canvas.draw(disc(head.0, head.1, 0xff00));
        canvas.draw(disc(tail.0, tail.1, 0));
        canvas.draw(words("Score"));
        largest = largest.max(canvas.footprint());
    }
    let green = canvas.shapes().into_iter().filter(|shape| shape.fill == Some(Rgb(0xff00)));
    assert_eq!((green.count(), canvas.shapes().len()), (8, 302));
    assert!(largest < 100_000 && !canvas.has_forgotten(), "{largest}");
}

#[test]
fn a_batch_shows_nothing_until_it_is_flushed_however_much_it_draws() {
    let mut canvas = Canvas::new(SIDE, SIDE, 0);
    canvas.draw(disc(20, 20, 1));
    assert!(!canvas.flush(true));
    let before: Vec<Shape> = canvas.shapes().into_iter().cloned().collect();
    (0..2000).for_each(|_| canvas.draw(Shape::block(canvas.bounds(), Rgb(2), 1)));
    assert!(canvas.shapes().into_iter().eq(&before));
    assert_eq!(canvas.pixel(20, 20).0, Rgb(2));
    assert!(canvas.flush(true));
    assert_eq!(canvas.shapes(), [&Shape::block(canvas.bounds(), Rgb(2), 1)]);
}

#[test]
fn more_than_can_be_kept_is_owned_up_to_until_the_canvas_is_cleared() {
    let mut canvas = Canvas::new(400, 400, 0);
    for pixel in 0..160_000 {
        let (x, y) = (pixel % 400, pixel / 400);
        canvas.draw(Shape::block(Bounds::new(x, y, x + 1, y + 1), Rgb(pixel as u32), 0));
    }
    assert!(canvas.has_forgotten() && canvas.footprint() < 12 << 20);
    assert!(canvas.drawn[0].fills(canvas.bounds()));
    let mut batch = canvas.clone();
    canvas.draw(Shape::block(canvas.bounds(), Rgb(0), 0));
    assert!(!canvas.has_forgotten());
    batch.flush(true);
    batch.draw(Shape::block(batch.bounds(), Rgb(0), 0));
    assert!(batch.has_forgotten() && batch.flush(true) && !batch.has_forgotten());
}

#[test]
fn a_flood_stops_at_a_slanting_line_and_goes_round_an_island() {
    let (mut canvas, wall) = (Canvas::new(SIDE, SIDE, 0), Rgb(1));
    let outline = Some(Outline { color: wall, width: 1, is_dashed: false });
    canvas.draw(Shape { outline, ..Shape::path(&[[0, 69], [69, 10]], 0) });
    canvas.draw(Shape { fill: None, outline, ..disc(15, 15, 0) });
    canvas.flood(0, 0, |color| color != wall, Rgb(2), 0);
    let colors =
        [(15, 15), (15, 10), (15, 30), (69, 0), (60, 60)].map(|(x, y)| canvas.pixel(x, y).0.0);
    assert_eq!(colors, [0, 1, 2, 2, 0]);
}

#[test]
fn pixels_side_by_side_keep_their_own_steps() {
    let mut canvas = Canvas::new(SIDE, SIDE, 0);
    for x in 1..4 {
        canvas.draw(Shape::block(Bounds::new(x, 0, x + 1, 1), Rgb(1), x as u64));
        assert_eq!(canvas.shapes().last().unwrap().step, x as u64);
    }
    assert_eq!(canvas.shape_at(2, 0).unwrap().step, 2);
}

#[test]
fn the_largest_canvas_is_flooded_with_one_block() {
    let mut canvas = Canvas::new(MAX_SIDE, MAX_SIDE, 0);
    canvas.flood(700, 700, |_| true, Rgb(2), 1);
    assert_eq!(canvas.shapes(), [&Shape::block(canvas.bounds(), Rgb(2), 1)]);
}
