mod keeping;
mod reading;
