//! Seeded random formats for `printf` and `scanf`, as programs for gcc to judge.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const CALLS: usize = 400;

fn pick(random: &mut Pcg64, choices: &'static str) -> &'static str {
    choices.split('|').collect::<Vec<_>>().choose(random).unwrap()
}

fn real(random: &mut Pcg64) -> String {
    match random.random_range(0..4) {
        0 => {
            pick(random, "0.0|-0.0|0.5|2.5|0.125|999999.5|9.9999995|0.0001|1e-5|1e300|5e-324|1e15")
                .into()
        }
        1 => pick(random, "INFINITY|-INFINITY|NAN|1.0f/3|1.5|255.0|100000.0|1e6").into(),
        2 => format!("{:?}", f64::from(random.random_range(-100_000..100_000)) / 1000.0),
        _ => format!("{}e{}", random.random_range(-9.0..9.0), random.random_range(-20..20)),
    }
}

pub fn printing(seed: u64) -> String {
    let random = &mut Pcg64::seed_from_u64(seed);
    let mut calls = String::new();
    for _ in 0..CALLS {
        let flags: String = "-+ #0".chars().filter(|_| random.random_ratio(1, 5)).collect();
        let (width, precision) =
            (pick(random, "|||1|7|12|25|*"), pick(random, "|||.|.0|.1|.2|.5|.17|.40|.*"));
        let stars = format!("{width}{precision}").matches('*').count();
        let stars: String =
            (0..stars).map(|_| format!(", {}", random.random_range(-9..14))).collect();
        let (specifier, argument) = match random.random_range(0..10) {
            0..3 => {
                let (length, letter) = (pick(random, "||hh|h|l|ll|z"), pick(random, "d|i|u|o|x|X"));
                let number = random.random::<i64>() >> random.random_range(0..64);
                (format!("{length}{letter}"), format!("{number}L"))
            }
            3..8 => (pick(random, "f|f|lf|e|E|g|g|G|F|a|A").into(), real(random)),
            8 => ("s".into(), pick(random, r#"""|"snake"|"a longer text""#).into()),
            _ => (pick(random, "c|c|%|y|,").into(), "'q'".into()),
        };
        let call =
            format!("printf(\"[%{flags}{width}{precision}{specifier}]\"{stars}, {argument})");
        calls += &format!("printf(\" %d %s\\n\", {call}, {call:?});\n");
    }
    format!("#include <math.h>\n#include <stdio.h>\nint main(void) {{\n{calls}return 0;\n}}")
}

/// Each call reads a file, and then shows all that it stored and how far it got.
pub fn scanning(seed: u64) -> String {
    let random = &mut Pcg64::seed_from_u64(seed);
    let mut calls = String::new();
    for _ in 0..CALLS {
        let (mut format, mut text) = (String::new(), String::new());
        for _ in 0..random.random_range(1..4) {
            let (specifiers, words) = match random.random_range(0..3) {
                0 => (
                    "d|d|i|u|x|o|ld|li|lu|hd|hhd",
                    "0|7|-12|+5|0x1F|0x|089|3000000000|99999999999999999999|-|12ab|x",
                ),
                1 => (
                    "f|lf|lf|e|lg",
                    "1.5|-.25|3.|.|1e3|2E-2|1e|1e+|16777217|0x1.8p1|0x|inf|infinity|infix|NaN|no|-|1e999|0.1",
                ),
                _ => ("s|s|c|c|[a-z]|[^,]|[]x-]|[^\\n]|n", "word|a,b|x]-y|Zed||7"),
            };
            let before = pick(random, "||||| | |,|\\n|%%|x");
            format += &format!(
                "{before}%{}{}",
                pick(random, "|||||||*|1|2|3|5"),
                pick(random, specifiers)
            );
            let between = if random.random() {
                &before.replace("%%", "%")
            } else {
                pick(random, " | |\\n|,|")
            };
            text += &format!("{between}{}", pick(random, words));
        }
        calls += &format!("try(\"{format}\", \"{text}{}\");\n", pick(random, "|\\n"));
    }
    format!(
        r#"#include <stdio.h>
        void try(const char *format, const char *text) {{
            long slots[3][16] = {{0}};
            FILE *file = fopen("input", "w+");
            fputs(text, file);
            rewind(file);
            int count = fscanf(file, format, (void *)slots[0], (void *)slots[1], (void *)slots[2]);
            for (const char *at = format; *at; at++) putchar(*at == '\n' ? '$' : *at);
            for (const char *at = text; *at; at++) putchar(*at == '\n' ? '$' : *at);
            printf(" %d %ld %d %lx %lx %lx\n", count, ftell(file), feof(file), *slots[0], *slots[1], *slots[2]);
            fclose(file);
        }}
        int main(void) {{
        {calls}return 0;
        }}"#
    )
}
