//! Each game by its literal rules, compared with the solution's binary. One module per problem.

mod poj1704;
mod poj2234;
mod poj2311;
mod poj2348;
mod poj2425;
mod poj2484;
mod poj2960;
mod poj2975;

fn main() -> std::process::ExitCode {
    referee::harness::rules()
}
