//! From what the monitor asks for to the queue.

use crate::monitor::{JobChange, Monitor};
use crate::queue::Queue;

pub(super) fn pass_jobs(monitor: &mut Monitor, queue: &Queue) {
    for change in monitor.poll_jobs() {
        match change {
            JobChange::Submit(job) => queue.submit(job),
            JobChange::Reprioritise(id, priority) => queue.reprioritise(id, priority),
            JobChange::Cancel(id) => queue.cancel(id),
        }
    }
}
