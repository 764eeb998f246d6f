pub fn open_window(_: Option<std::path::PathBuf>) -> Result<(), crate::text::Message> { Ok(()) }
