//! How the learning search and the sweeping one take turns.
//!
//! Most trees fall sooner to sweeping, but some fall only to learning, and nothing tells which in
//! advance. So the sweeper gets a little more time than the learner has had, and more as it gets
//! through the tree. It works on the *part* above the floor at which it started, and gives that up if it gets
//! on too slowly. Work is counted in visits to a cell's vector.

/// The sweeper's time as a multiple of the learner's, at the start and once the tree is finished.
const FIRST_RATIO: f32 = 1.5;
const LAST_RATIO: f32 = 4.5;
/// A part must be on course to take at most so many times the work done before it.
const PACE: f32 = 30.0;
/// How far it may lag behind that course, as a share of the part.
const LEEWAY: f32 = 0.01;

/// Why the sweeper hands back.
pub enum Turn {
    Solution,
    Finished,
    Paused,
}

#[derive(Default)]
pub struct Schedule {
    learner_work: u64,
    sweeper_work: u64,
    part: Option<Part>,
}

struct Part {
    depth: usize,
    /// The sweeper's work at its start, and what it may take in all.
    start: u64,
    budget: f32,
    /// Its share of the tree, and the share of it that is finished.
    share: f32,
    progress: f32,
    /// It has yielded a solution that the learner would find again, so it must be finished.
    is_binding: bool,
}

impl Schedule {
    pub const fn set_learner_work(&mut self, work: u64) {
        self.learner_work = work;
    }

    /// The number of guesses that lead to the sweeper's part, if it has one.
    pub fn depth(&self) -> Option<usize> {
        self.part.as_ref().map(|part| part.depth)
    }

    pub fn start_part(&mut self, depth: usize) {
        self.part = Some(Part {
            depth,
            start: self.sweeper_work,
            budget: PACE * (self.learner_work + self.sweeper_work) as f32,
            share: 1.0 / (1u64 << depth.min(63)) as f32,
            progress: 0.0,
            is_binding: false,
        });
    }

    pub fn bind_part(&mut self) {
        self.part.iter_mut().for_each(|part| part.is_binding = true);
    }

    pub const fn drop_part(&mut self) {
        self.part = None;
    }

    #[inline]
    pub const fn spend(&mut self, work: usize) {
        self.sweeper_work += work as u64;
    }

    /// Notes that a `share` of the part is finished.
    #[inline]
    pub fn advance(&mut self, share: f32) {
        self.part.iter_mut().for_each(|part| part.progress += share);
    }

    #[inline]
    pub fn may_go_on(&mut self) -> bool {
        let Some(part) = &self.part else { return false };
        if part.is_binding {
            return true;
        }
        if (self.sweeper_work - part.start) as f32 > part.budget * (part.progress + LEEWAY) {
            self.part = None;
            return false;
        }
        let ratio = FIRST_RATIO + (LAST_RATIO - FIRST_RATIO) * part.share * part.progress;
        (self.sweeper_work as f32) < ratio * self.learner_work as f32
    }
}
