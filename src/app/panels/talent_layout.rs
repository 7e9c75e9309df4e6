//! Where the talents of a tree go on its grid.

use std::collections::BTreeSet;

/// What the layout needs to know of a talent.
#[derive(Clone, Debug)]
pub struct Node {
    pub level: u32,
    /// The indices of the talents of the same tree that it requires.
    pub parents: Vec<usize>,
}

/// The column and the row of each talent. It lies under those that it requires and no higher than
/// those of a lower level, at most `widest` to a row, and off the lines that run down past it.
pub fn lay_out(nodes: &[Node], widest: usize) -> Vec<[usize; 2]> {
    let rows = rows_of(nodes, widest);
    let mut order: Vec<_> = (0..nodes.len()).collect();
    order.sort_by_key(|at| (rows[*at], nodes[*at].parents.is_empty()));
    let (mut columns, mut taken) = (vec![0_i32; nodes.len()], BTreeSet::new());
    for at in order {
        let above: Vec<_> = nodes[at]
            .parents
            .iter()
            .filter(|it| rows[**it] < rows[at])
            .collect();
        let sum: i32 = above.iter().map(|it| columns[**it]).sum();
        let wanted = sum.checked_div(above.len() as i32).unwrap_or(0);
        let [left, right] =
            [columns.iter().min(), columns.iter().max()].map(|it| it.copied().unwrap_or(0));
        let free = (left - 1..=right + 1).filter(|column| !taken.contains(&(*column, rows[at])));
        // A tree grows wider only for a talent that would else be far from its parent.
        let cost = |column: &i32| match above.is_empty() {
            true => (
                i32::from(*column < left) * 2 + i32::from(*column > right),
                *column,
            ),
            false => (
                (column - wanted).abs() * 2 + 3 * i32::from(!(left..=right).contains(column)),
                -*column,
            ),
        };
        columns[at] = free.min_by_key(cost).unwrap_or(right + 1);
        let children = (0..nodes.len()).filter(|it| nodes[*it].parents.contains(&at));
        let end = children.map(|it| rows[it]).fold(rows[at] + 1, usize::max);
        taken.extend((rows[at]..end).map(|row| (columns[at], row)));
    }
    let left = columns.iter().copied().min().unwrap_or(0);
    (columns.into_iter().zip(rows))
        .map(|(column, row)| [(column - left) as usize, row])
        .collect()
}

fn rows_of(nodes: &[Node], widest: usize) -> Vec<usize> {
    let mut waiting: Vec<_> = (0..nodes.len()).collect();
    waiting.sort_by_key(|at| nodes[*at].level);
    let mut rows: Vec<Option<usize>> = vec![None; nodes.len()];
    let mut filled = vec![0; nodes.len() + 1];
    while !waiting.is_empty() {
        // Talents that require each other in a circle are placed all the same.
        let is_ready = |at: &usize| nodes[*at].parents.iter().all(|it| rows[*it].is_some());
        let at = waiting.remove(waiting.iter().position(is_ready).unwrap_or(0));
        let under = nodes[at]
            .parents
            .iter()
            .filter_map(|it| Some(rows[*it]? + 1));
        let lower = (0..nodes.len()).filter(|it| nodes[*it].level < nodes[at].level);
        let level = lower.clone().map(|it| nodes[it].level).max();
        let tier = lower
            .filter(|it| Some(nodes[*it].level) == level)
            .filter_map(|it| rows[it])
            .min();
        let least = under.chain(tier.map(|row| row + 1)).max().unwrap_or(0);
        let row = (least..nodes.len())
            .find(|row| filled[*row] < widest)
            .unwrap_or(least);
        filled[row] += 1;
        rows[at] = Some(row);
    }
    rows.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn node(level: u32, parents: &[usize]) -> Node {
        Node {
            level,
            parents: parents.to_vec(),
        }
    }

    #[test]
    fn a_chain_runs_straight_down_and_nothing_sits_on_a_long_line() {
        let nodes = [
            node(1, &[]),
            node(1, &[]),
            node(1, &[1]),
            node(5, &[]),
            node(9, &[0]),
        ];

        assert_eq!(lay_out(&nodes, 8), [[0, 0], [1, 0], [1, 1], [2, 1], [0, 2]]);
    }

    #[test]
    fn any_talents_get_a_cell_each_under_what_they_require() {
        let mut seed = 7_u64;
        let mut roll = |sides: usize| {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (seed >> 33) as usize % sides
        };
        for round in 0..300 {
            let (count, has_circles) = (1 + roll(60), round % 5 == 0);
            let nodes: Vec<_> = (0..count)
                .map(|at| {
                    let among = if has_circles { count } else { at };
                    let parents: Vec<_> = (0..roll(3).min(among)).map(|_| roll(among)).collect();
                    node(roll(4) as u32, &parents)
                })
                .collect();

            let cells = lay_out(&nodes, 6);

            assert_eq!(BTreeSet::from_iter(&cells).len(), count);
            for (node, [_, row]) in nodes.iter().zip(&cells) {
                assert!(has_circles || node.parents.iter().all(|it| cells[*it][1] < *row));
                assert!(cells.iter().filter(|it| it[1] == *row).count() <= 6);
            }
        }
    }
}
