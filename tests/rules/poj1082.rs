//! Calendar Game: go a day or a month on, towards 2001-11-04.

use referee::rules::prelude::*;
use std::iter::successors;
use time::{Date, Duration, Month};

struct Calendar;
register!(Calendar);

fn goal() -> Date {
    Date::from_calendar_date(2001, Month::November, 4).unwrap()
}

fn case(date: Date) -> String {
    format!("{} {} {}", date.year(), u8::from(date.month()), date.day())
}

impl Rules for Calendar {
    type Position = Date;
    const FRAME: Frame = Frame::Counted;
    const ANSWERS: [&str; 2] = ["YES", "NO"];
    /// Days before the goal.
    const TABLE: u64 = 70;
    /// The tests put all these dates into one input, and a solution may search anew for each.
    const TESTED: u64 = 800;

    /// Passing the goal loses at once, and going one day on never passes it: leave those moves out.
    fn moves(date: &Date) -> impl IntoIterator<Item = Date> {
        let year = date.year() + i32::from(date.month() == Month::December);
        let a_month_on = Date::from_calendar_date(year, date.month().next(), date.day());
        chain(a_month_on, date.next_day()).filter(|&next| next <= goal())
    }

    fn read(input: &mut Tokens) -> Result<Vec<Date>> {
        let year = input.number(1..=2001)?;
        let month = Month::try_from(input.number::<u8>(1..=12)?)?;
        let date = Date::from_calendar_date(year, month, input.number(1..=month.length(year))?)?;
        ensure!(date <= goal(), "{date} is after the goal");
        Ok(vec![date])
    }

    fn show(date: &Date) -> String {
        date.to_string()
    }

    fn small(range: u64) -> Small {
        let dates = successors(Some(goal()), |date| date.previous_day());
        Small::list(dates.zip(0..=range).map(|(date, _)| case(date)))
    }

    fn random() -> impl Strategy<Value = String> {
        (0..=3000i64).prop_map(|days| case(goal() - Duration::days(days)))
    }
}
