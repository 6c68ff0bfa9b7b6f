use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::logic::rating::{Rating, Ratings};
use crate::stored::Parser;

/// A string such as `7.1`, or `9.2+` for a lower bound.
impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Rating {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Parser("a rating as a string, such as \"7.1\"", str::parse))
    }
}

/// A string of ER/EP/ED, such as `7.1/1.2/1.2`.
impl Serialize for Ratings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Ratings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let all = deserializer.deserialize_str(Parser("three ratings as a string", |text| {
            ratings(text).ok_or("expected ratings as ER/EP/ED, such as 7.1/1.2/1.2")
        }))?;
        let falls = all.er.tenths() >= all.ep.tenths() && all.ep.tenths() >= all.ed.tenths();
        let error = || Error::custom(format_args!("ER/EP/ED cannot rise, as {all} does"));
        falls.then_some(all).ok_or_else(error)
    }
}

fn ratings(text: &str) -> Option<Ratings> {
    let (er, rest) = text.split_once('/')?;
    let (ep, ed) = rest.split_once('/')?;
    Some(Ratings { er: er.parse().ok()?, ep: ep.parse().ok()?, ed: ed.parse().ok()? })
}
