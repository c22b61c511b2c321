//! Each game by its literal rules, compared with the solution's binary. One module per problem.

mod poj1067;
mod poj1082;
mod poj1143;
mod poj1704;
mod poj1740;
mod poj2068;
mod poj2234;
mod poj2311;
mod poj2348;
mod poj2425;
mod poj2484;
mod poj2505;
mod poj2599;
mod poj2960;
mod poj2975;
mod poj3480;
mod poj3533;
mod poj3537;
mod poj3710;
mod poj3922;

fn main() -> std::process::ExitCode {
    referee::harness::rules()
}
