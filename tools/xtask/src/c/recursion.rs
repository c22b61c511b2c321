//! A function that calls itself, as a loop.
//!
//! The judge decides how large the C stack is, and a program that overflows it dies without a word.
//! So such a call saves the function's variables on the heap and jumps to its start. A return
//! restores them, and jumps back to the call.

use super::expression::Type;
use super::function::short_name;
use itertools::Itertools;

/// The calls so far. In the C, `IN0`, `IN1`, ... carry the arguments and `BACK` the result. `SITE`
/// is the number of the call, and `USED` counts the bytes saved by all functions.
#[derive(Default)]
pub struct Recursion {
    calls: usize,
}

impl Recursion {
    /// The statements for one call, whose result goes to `variable`.
    pub fn call(&mut self, arguments: &[String], variable: Option<usize>) -> String {
        self.calls += 1;
        let passed = arguments.iter().enumerate().map(|(at, value)| format!("IN{at}={value};"));
        let received = variable.map_or(String::new(), |it| format!("{}=BACK", short_name(it)));
        format!("{}SITE={1};goto DOWN;AT{1}:{received};", passed.format(""), self.calls)
    }

    /// The statement for a return.
    pub fn back(value: Option<&String>) -> String {
        value.map_or("goto UP;".to_owned(), |value| format!("{{BACK={value};goto UP;}}"))
    }

    /// The function's statements with all that the calls and returns need. The first `parameters`
    /// of the `variables` are the parameters.
    pub fn around(
        &self,
        statements: &str,
        variables: &[Type],
        parameters: usize,
        result: Option<Type>,
    ) -> String {
        let (mut save, mut restore, mut size) = (String::new(), String::new(), 0);
        let named = variables.iter().enumerate().map(|(at, &kind)| (short_name(at), kind));
        for (name, kind) in named.chain([("SITE".to_owned(), Type::I32)]) {
            let place = format!("*(M{}*)&SAVED[{size}]", kind.in_c());
            save += &format!("{place}={name};");
            restore += &format!("{name}={place};");
            size += kind.bits() / 8;
        }
        let inputs = (0..parameters).map(|at| format!("{} IN{at};", variables[at].in_c())).join("");
        let passed = (0..parameters).map(|at| format!("{}=IN{at};", short_name(at))).join("");
        let sites = (1..=self.calls).map(|call| format!("if(SITE=={call})goto AT{call};")).join("");
        let (output, value) =
            result.map_or((String::new(), ""), |kind| (format!("{} BACK;", kind.in_c()), "BACK"));
        format!(
            "{inputs}{output}U SITE,BASE=USED;unsigned char*SAVED;\
             BEGIN:{statements};\
             DOWN:SAVED=FRAME(USED,{size});USED+={size};{save}{passed}goto BEGIN;\
             UP:if(USED==BASE)return {value};SAVED=FRAME(USED-={size},0);{restore}{sites}"
        )
    }
}
