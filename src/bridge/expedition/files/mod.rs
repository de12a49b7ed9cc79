//! What is kept of a class, and what a teacher gives and gets: progress files,
//! class lists and the report.

pub mod calendar;
mod child;
mod class_list;
mod enrolment;
mod fingerprint;
mod format;
mod progress;
mod record;
mod report;
mod roll;
mod seating;
pub mod spelling;
mod tablet;

pub use child::Child;
pub use class_list::{ClassList, Reading};
pub use enrolment::{Enrolment, Standing};
pub use fingerprint::Fingerprint;
pub use format::MOST_BYTES;
pub use progress::Progress;
pub use record::{Attempt, Record};
pub use report::{Report, Separator};
pub use tablet::Tablet;
