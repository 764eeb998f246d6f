use std::sync::mpsc::channel;

use futures_lite::future::yield_now;

use super::*;

#[test]
fn frames_give_each_task_a_slice_and_a_panic_ends_only_its_own() {
    let (background, (sender, slices)) = (Background::in_frames(|| ()), channel());
    background.spawn(async || {
        yield_now().await;
        panic!("on purpose");
    });
    background.spawn(async move || {
        for slice in 1..=3 {
            sender.send(slice).unwrap();
            yield_now().await;
        }
    });
    for (slice, panic) in [(1, None), (2, Some("on purpose")), (3, None)] {
        background.drive();
        assert_eq!(slices.try_iter().collect::<Vec<_>>(), [slice]);
        assert_eq!(background.take_panic().as_deref(), panic);
    }
}

#[test]
fn a_panic_on_a_thread_is_kept_and_wakes_the_window() {
    let (sender, woken) = channel();
    let background = Background::new(move || sender.send(()).unwrap());
    background.spawn(async || panic!("on {}", "purpose".to_uppercase()));
    woken.recv_timeout(Duration::from_secs(60)).unwrap();
    assert_eq!(background.take_panic().unwrap(), "on PURPOSE");
}

#[test]
fn only_a_dead_windows_slot_is_abandoned_and_nobody_else_claims_it() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path().join("new"));
    let texts = || store.abandoned().map(|(_, text)| text).collect::<Vec<_>>();
    let (first, second) = (store.claim().unwrap(), store.claim().unwrap());
    first.keep("first").and(second.keep("second")).unwrap();
    assert_eq!(texts(), [""; 0]);
    drop(first);
    store.claim().and_then(|third| third.keep("third").and(third.clear())).unwrap();
    assert_eq!(texts(), ["first"]);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_permissions_and_a_link_stays_a_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [usual, file, link] = ["usual", "file", "link"].map(|name| folder.path().join(name));
    let mode = |path: &std::path::Path| path.metadata().unwrap().permissions().mode() & 0o777;
    std::fs::write(&usual, "").unwrap();
    files::write(&file, b"old").unwrap();
    assert_eq!(mode(&file), mode(&usual));
    std::fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    files::write(&link, b"new").unwrap();
    assert_eq!((files::read(&file, 3), mode(&file)), (Ok(b"new".into()), 0o640));
    assert_eq!(files::read(&link, 2), Err(FileError::TooLarge));
}
