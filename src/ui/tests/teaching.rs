use super::*;

#[test]
fn a_question_hides_its_answer_and_takes_a_typed_or_clicked_reply() {
    let mut window = Window::open(None);
    window
        .click("Move")
        .press(&[Key::ArrowRight; 2])
        .shows("How many elements will the array copy");
    assert!(!window.has("writes") && !window.has("Writes per move"));
    window.0.event(Event::Text("8".into()));
    window.settle().press(&[Key::Enter]).shows("Not quite").shows("Answer: 9");
    window.click("Next question").shows("rear->next").drag(&[(2, 7)]).shows("Right!");
    window.press(&[Key::End]).shows("1 of 2");
    let snake = window.lesson().game.as_ref().unwrap().snake.clone();
    window.click("Practise").shows("How many elements will the array copy");
    assert_ne!(window.lesson().game.as_ref().unwrap().snake, snake);
}

#[test]
fn questions_can_be_switched_off() {
    let mut window = Window::open(None);
    window.click("View ▾").click("Pause at questions").click("Move").press(&[Key::ArrowRight; 8]);
    window.shows("Takeaway: Shifting makes a move O(n)");
}

#[test]
fn a_talk_folds_its_code_on_a_key() {
    let mut window = Window::open(None);
    window.press(&[Key::F5]).lacks("Lessons");
    window.repeat(|window| _ = window.press(&[Key::ArrowRight]), |window| window.has("draw(to);"));
    window.press(&[Key::C]).lacks("draw(to);").press(&[Key::Escape]).shows("Lessons");
}

#[test]
fn dragging_the_food_or_a_wall_redoes_the_search() {
    let mut window = Window::open(None);
    window.open_lesson("Search and the chess array").press(&[Key::ArrowRight; 4]);
    window.drag(&[(9, 4), (10, 4), (12, 9)]);
    assert_eq!(window.shows("goal (12,9)").moment().snake().unwrap().food, Some((12, 9).into()));
    window.drag(&[(2, 7), (2, 6), (3, 5)]);
    let search = window.moment().lanes[0].search.as_ref().unwrap();
    assert_eq!(search.code((3, 5).into()), 0);
    window.chord(Modifiers::COMMAND, Key::Z).chord(Modifiers::COMMAND, Key::Z);
    assert!(window.lesson().board().walls.contains(&(2, 7).into()));
}

#[test]
fn a_wrong_pilot_and_the_right_one_take_turns() {
    let mut window = Window::open(Some(Path::new("tests/cases/released/two-pilots.ron")));
    window.click("Let bfs steer").shows("Searching for the food");
    window.click("Let suspect steer").shows("queue[--rear]");
    window.click("Lanes ▾").click("Searches side by side").shows("Breadth-first ▾");
    assert!(window.moment().is_race());
}

#[test]
fn a_search_joins_from_the_lanes_menu_and_a_drag_on_its_board_redoes_both() {
    let mut window = Window::open(None);
    window.open_lesson("Search and the chess array").press(&[Key::ArrowRight; 4]);
    window.click("Lanes ▾").click("A* search pilot").shows("Heap: the least sum leaves");
    window.shows("Queue: the oldest leaves").shows("4 cells taken").shows("leaves the heap");
    window.drag(&[(9, 4), (10, 4), (1, 1)]);
    for lane in &window.moment().lanes {
        let goal = lane.search.as_ref().unwrap().goal;
        assert_eq!((goal, lane.now.taken.count), (Some((1, 1).into()), 4));
    }
    window.click("steps from the head ▾").click("the order of visit").shows("the order of visit ▾");
}
