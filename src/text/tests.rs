use std::collections::{BTreeMap, BTreeSet};

use super::*;

/// Each key, with the arguments that its message uses.
fn entries(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let (mut entries, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in language.catalogue().lines().filter(|line| !line.starts_with('#')) {
        if let Some((name, _)) = line.split_once(" =").filter(|_| !line.starts_with(' ')) {
            assert!(entries.insert(name, BTreeSet::new()).is_none(), "{name} is there twice");
            key = name;
        }
        let names = line.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next());
        if let Some(arguments) = entries.get_mut(key) {
            arguments.extend(names);
        }
    }
    entries
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_arguments() {
    let (english, chinese) = (entries(Language::English), entries(Language::Chinese));
    for key in english.keys().chain(chinese.keys()) {
        assert_eq!(english.get(key), chinese.get(key), "{key}");
    }
}

#[test]
fn the_code_uses_every_message_and_no_other() {
    let code: String = crate::tests::sources().into_iter().map(|(_, text)| text).collect();
    let known = entries(Language::English);
    for key in known.keys() {
        assert!(code.contains(&format!("\"{key}\"")), "{key} is never used");
    }
    for call in ["msg!(", ".say("] {
        let quoted =
            code.split(call).skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"'));
        for key in quoted.filter_map(|rest| rest.split('"').next()).filter(|key| *key != "key") {
            assert!(known.contains_key(key), "{key} is in no catalogue");
        }
    }
}

#[test]
fn authored_text_falls_back_to_english_and_then_to_anything() {
    let text = |ron: &str| ron::from_str::<Text>(ron).unwrap();
    assert_eq!(text(r#"{"en": "a", "zh": "甲"}"#).get(Language::Chinese), "甲");
    assert_eq!(text(r#"{"de": "b", "en": "a"}"#).get(Language::Chinese), "a");
    assert_eq!(text(r#"{"zh": "甲"}"#).get(Language::English), "甲");
}

#[test]
fn a_number_keeps_all_its_digits_and_still_chooses_its_plural() {
    let said = |count: Argument| {
        msg!("c-argument-count", name = "f", wanted = count, given = 0).say(Language::English)
    };
    assert!(said(1.into()).contains("takes 1 argument,"));
    assert!(said(((1_i64 << 53) + 1).into()).contains("takes 9007199254740993 arguments,"));
    assert!(said(i64::MIN.into()).contains("takes -9223372036854775808 arguments,"));
    assert!(said(u64::MAX.into()).contains("takes 18446744073709551615 arguments,"));
}

#[test]
fn the_page_uses_its_words_and_has_them_in_both_languages() {
    let keys = |catalogue: &'static str| -> BTreeSet<_> {
        let lines = catalogue.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        lines.map(|line| line.split_once(" = ").unwrap().0).collect()
    };
    let code = concat!(
        include_str!("../../web/load.js"),
        include_str!("../../web/host.js"),
        include_str!("../../web/build")
    );
    let words = code.split(|it: char| !it.is_ascii_lowercase() && it != '-');
    let used: BTreeSet<_> = words.filter(|word| word.starts_with("page-")).collect();
    assert_eq!(keys(include_str!("en/page.ftl")), used);
    assert_eq!(keys(include_str!("zh/page.ftl")), used);
}
