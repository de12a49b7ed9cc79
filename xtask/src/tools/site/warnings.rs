//! Catches mdBook's warnings, which it logs and then carries on.

use std::fmt::Debug;
use std::sync::mpsc::{Sender, channel};

use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

/// Runs `work`, and returns with its result the warnings and errors logged.
pub fn collect<T>(work: impl FnOnce() -> T) -> (T, Vec<String>) {
    let (sender, messages) = channel();
    let subscriber = tracing_subscriber::registry().with(Collector(sender));
    let result = tracing::subscriber::with_default(subscriber, work);
    (result, messages.try_iter().collect())
}

struct Collector(Sender<String>);

impl<S: Subscriber> Layer<S> for Collector {
    fn on_event(&self, event: &Event, _: Context<S>) {
        if matches!(*event.metadata().level(), Level::WARN | Level::ERROR) {
            event.record(&mut |field: &Field, value: &dyn Debug| {
                if field.name() == "message" {
                    // The receiver outlives the work, so this cannot fail.
                    _ = self.0.send(format!("{value:?}"));
                }
            });
        }
    }
}
