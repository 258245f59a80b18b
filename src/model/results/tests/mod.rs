mod keeping;
mod languages;
mod reading;
