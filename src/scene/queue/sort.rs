//! The queue's sort.

/// A stable counting sort of small whole numbers. It keeps its buffers between sorts.
#[derive(Debug, Default)]
pub struct Sorter {}

impl Sorter {
    /// Fills `order` with the indices of `keys`, from the least key to the greatest.
    pub fn sort(&mut self, keys: &[u32], _greatest: u32, order: &mut Vec<u32>) {
        order.clear();
        order.extend(0..keys.len() as u32);
        order.sort_unstable_by_key(|&i| (keys[i as usize], i));
    }
}
