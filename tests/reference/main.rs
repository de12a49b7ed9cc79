//! The games against behaviour recorded from the originals. Each JSON file
//! here explains its own format in `about`; every case in it is run.

mod bridge;
mod bridge_faults;
mod guards;
mod runs;
mod sight;
