//! Input that is untidy but clear gets the same answers.

use super::{run, sample};
use crate::rows_of;
use itertools::Itertools;

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    text.encode_utf16().flat_map(to_bytes).collect()
}

of_each!(every_form_of_a_sample_gets_its_answers);
fn every_form_of_a_sample_gets_its_answers(problem: &str) {
    let (text, expected) = sample(problem);
    let words = || text.split_whitespace();
    let forms: [(&str, Vec<u8>); 16] = [
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("a BOM", format!("\u{feff}{text}").into()),
        ("UTF-16LE", utf16(&text, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&text, u16::to_be_bytes)),
        ("Ctrl-Z", format!("{text}\x1a").into()),
        ("Ctrl-Z on the last line", format!("{}\x1a", text.trim_end()).into()),
        ("Ctrl-Z after UTF-16", [utf16(&text, u16::to_le_bytes), vec![0x1a]].concat()),
        ("tabs", words().join("\t").into()),
        ("no-break spaces", words().join("\u{a0}").into()),
        ("ideographic spaces", words().join("\u{3000}").into()),
        ("blank lines", format!("\n\n{}", text.replace('\n', "\n \n\n")).into()),
        ("no last newline", text.trim_end().into()),
        ("one line", words().join(" ").into()),
        ("plus signs", words().map(|word| format!("+{word}")).join(" ").into()),
        ("leading zeros", words().map(|word| format!("{word:0>30}")).join(" ").into()),
    ];
    for (form, input) in forms {
        let run = run(problem, input);
        let outcome = (run.code(), run.stdout.as_str(), run.stderr.as_str());
        assert_eq!(outcome, (Some(0), expected.as_str(), ""), "{problem} with {form}");
    }
}

of_each!(the_end_of_input_is_a_terminator_and_nothing_after_one_is_read:
    poj1143 poj1740 poj2068 poj2348 poj2425 poj2484 poj2960 poj2975);
fn the_end_of_input_is_a_terminator_and_nothing_after_one_is_read(problem: &str) {
    let (text, expected) = sample(problem);
    let open = text.strip_suffix("\n0\n").or(text.strip_suffix("\n0 0\n")).unwrap();
    let mut inputs = vec![open.as_bytes().to_vec()];
    // In poj2425 the 0 closes only the queries of one graph.
    if problem != "poj2425" {
        inputs.push([text.as_bytes(), b"junk \xff\xfe 1"].concat());
    }
    for input in inputs {
        let run = run(problem, input);
        assert_eq!((run.code(), &run.stdout, run.stderr.as_str()), (Some(0), &expected, ""));
    }
}

of_each!(text_that_cannot_matter_gets_a_warning: poj1082 poj1704 poj2599 poj3480 poj3922);
fn text_that_cannot_matter_gets_a_warning(problem: &str) {
    let miscounted = "ignored the text after the announced number of cases";
    let no_tree = "the graph that ends here is not a tree; ignored the rest";
    let rows = [
        ("poj1704", (&b"1\n1 1\n\n1 2\n"[..], "Bob will win\n", 4, miscounted)),
        ("poj1704", (b"1\n1 1\n\xff", "Bob will win\n", 3, miscounted)),
        ("poj1082", (b"1\n2001 11 3\n2001 11 2", "YES\n", 3, miscounted)),
        ("poj3480", (b"0 1 1", "", 1, miscounted)),
        ("poj3922", (b"1\n2 1\n3 1", "Case 1: lose\n", 3, miscounted)),
        ("poj2599", (b"1 1\n2 1\n1 1\n1 1", "First player loses\n", 3, no_tree)),
        ("poj2599", (b"1 1\n\xff", "First player loses\n", 2, "invalid UTF-8; ignored the rest")),
    ];
    for &(input, answers, line, warning) in
        rows_of(problem, text_that_cannot_matter_gets_a_warning::PROBLEMS, &rows)
    {
        let run = run(problem, input);
        assert_eq!((run.code(), run.stdout.as_str()), (Some(0), answers));
        assert_eq!(run.stderr, format!("warning: line {line}: {warning}\n"));
    }
}
