//! Many lists that are made afresh for each frame.

/// Lists of numbers, all in one buffer. Each is read from its newest.
#[derive(Debug, Default)]
pub(super) struct Chains {
    heads: Vec<u32>,
    /// A number, and the link before it.
    links: Vec<(u32, u32)>,
}

impl Chains {
    pub fn reset(&mut self, count: usize) {
        self.heads.clear();
        self.heads.resize(count, u32::MAX);
        self.links.clear();
    }

    pub fn push(&mut self, list: usize, number: usize) {
        let before = std::mem::replace(&mut self.heads[list], self.links.len() as u32);
        self.links.push((number as u32, before));
    }

    pub fn get(&self, list: usize) -> impl Iterator<Item = usize> {
        let link = |index: u32| self.links.get(index as usize);
        std::iter::successors(link(self.heads[list]), move |it| link(it.1)).map(|it| it.0 as usize)
    }

    /// Drops a list's newest numbers for as long as they pass `test`.
    pub fn drop_while(&mut self, list: usize, test: impl Fn(usize) -> bool) {
        while let Some(&(number, before)) = self.links.get(self.heads[list] as usize)
            && test(number as usize)
        {
            self.heads[list] = before;
        }
    }
}
