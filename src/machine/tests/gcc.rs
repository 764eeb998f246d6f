//! gcc is the judge of what correct programs print.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use super::{CPP, Run, file_of, formats, generate, input_of};
use crate::machine::Stop;

const QUICK_SEEDS: u64 = 30;
/// g++ takes about a second for each.
const QUICK_CPP_SEEDS: u64 = 4;

/// Only on x86-64 Linux does gcc have our sizes and our `rand`.
fn has_judge() -> bool {
    let found = cfg!(all(target_os = "linux", target_arch = "x86_64"))
        && ["gcc", "g++"].iter().all(|it| Command::new(it).arg("--version").output().is_ok());
    if !found {
        assert!(env::var_os("SNAKESTEP_NEEDS_GCC").is_none(), "no gcc for x86-64 Linux");
        println!("skipping the comparison with gcc: none for x86-64 Linux");
    }
    found
}

/// What gcc's build prints, and its exit status.
fn verdict(source: &str) -> (String, Option<i32>) {
    let folder = tempfile::tempdir().unwrap();
    let (file, binary) = (folder.path().join(&*file_of(source).name), folder.path().join("case"));
    fs::write(&file, source).unwrap();
    let is_cpp = source.starts_with(CPP);
    let mut gcc = Command::new(if is_cpp { "g++" } else { "gcc" });
    let built = gcc
        .args([if is_cpp { "-std=gnu++17" } else { "-std=gnu17" }, "-O0", "-w", "-o"])
        .args([&binary, &file])
        .arg("-lm")
        .output()
        .unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    let input = folder.path().join("case.in");
    fs::write(&input, input_of(source)).unwrap();
    let mut run = Command::new(binary);
    let ran = run.current_dir(&folder).stdin(fs::File::open(input).unwrap()).output().unwrap();
    (String::from_utf8_lossy(&ran.stdout).into_owned(), ran.status.code())
}

fn check(name: &str, source: &str, with_judge: bool) {
    let run = Run::of(source);
    assert_eq!(run.problem(), None, "{name}\n{source}");
    if !with_judge {
        return;
    }
    let (found, (wanted, status)) = (run.output(), verdict(source));
    let differing = found.lines().zip(wanted.lines()).find(|(found, wanted)| found != wanted);
    assert!(found == wanted, "{name}: ours and gcc's are {differing:?}\n{source}");
    // `void main()` has no status.
    let ours = match run.ending {
        Ok(Stop::Exited(code)) => Some(code & 0xff),
        Ok(Stop::Returned(Some(code))) => Some(code as i32 & 0xff),
        _ => return,
    };
    assert_eq!(ours, status, "{name}");
}

#[test]
fn the_corpus_prints_what_gcc_prints() {
    let with_judge = has_judge();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/c");
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(files.len() > 10);
    for file in files.iter().filter(|path| path.is_file()) {
        let source = fs::read_to_string(file).unwrap();
        let brief = if file.ends_with("workload.c") { "#define ROUNDS 3\n" } else { "" };
        check(&file.display().to_string(), &format!("{brief}{source}"), with_judge);
    }
}

#[test]
fn the_cpp_corpus_prints_what_gxx_prints() {
    let with_judge = has_judge();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/cpp");
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(files.len() > 4);
    for file in files {
        let source = CPP.to_owned() + &fs::read_to_string(&file).unwrap();
        check(&file.display().to_string(), &source, with_judge);
    }
}

/// `SNAKESTEP_SEEDS` asks for more programs.
#[test]
fn generated_programs_print_what_gcc_prints() {
    let with_judge = has_judge();
    for seed in 0..env::var("SNAKESTEP_SEEDS").map_or(QUICK_SEEDS, |count| count.parse().unwrap()) {
        check(&format!("seed {seed}"), &generate::program(seed), with_judge);
    }
}

/// `SNAKESTEP_SEEDS` asks for more programs.
#[test]
fn generated_cpp_prints_what_gxx_prints() {
    let with_judge = has_judge();
    for seed in 0..env::var("SNAKESTEP_SEEDS").map_or(QUICK_CPP_SEEDS, |it| it.parse().unwrap()) {
        check(
            &format!("seed {seed}"),
            &(CPP.to_owned() + &generate::cpp::program(seed)),
            with_judge,
        );
    }
}

/// `SNAKESTEP_SEEDS` asks for more.
#[test]
fn random_formats_do_what_they_do_under_gcc() {
    let with_judge = has_judge();
    for seed in 0..env::var("SNAKESTEP_SEEDS").map_or(2, |count| count.parse().unwrap()) {
        check(&format!("printing {seed}"), &formats::printing(seed), with_judge);
        check(&format!("scanning {seed}"), &formats::scanning(seed), with_judge);
    }
}
