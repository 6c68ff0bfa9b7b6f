use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Refuses a later version as soon as it is read, before what is new in it is taken for a fault.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Version;

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(1)
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            1 => Ok(Self),
            other => Err(Error::custom(format_args!(
                "the record has version {other}, but this release reads only version 1"
            ))),
        }
    }
}
