//! The classic interval DP: n³/6 steps, and plainly right.
//!
//! The benchmark includes this file by its path, so it imports nothing from the crate.

/// The highest total for a row, and the places of its prizes in an order that reaches it.
///
/// `values` is the row between its two missing neighbours, which are never played.
pub fn solve(values: &[i64]) -> (i64, Vec<usize>) {
    let ends = values.len();
    // Each pair of ends has the best total of the prizes between them, and the one played last.
    let mut best = vec![vec![0_i64; ends]; ends];
    let mut last = vec![vec![0_usize; ends]; ends];
    for span in 2..ends {
        for left in 0..ends - span {
            let right = left + span;
            for middle in left + 1..right {
                let total = best[left][middle]
                    + best[middle][right]
                    + values[left] * values[middle] * values[right];
                // Of equal totals the leftmost middle stands, which fixes the order.
                if total > best[left][right] {
                    best[left][right] = total;
                    last[left][right] = middle;
                }
            }
        }
    }

    // The order is built backwards: an interval's last prize, then its right part, then its left.
    let mut order = Vec::with_capacity(ends);
    let mut intervals = vec![(0, ends - 1)];
    while let Some((left, right)) = intervals.pop() {
        if right - left > 1 {
            let middle = last[left][right];
            order.push(middle - 1);
            intervals.extend([(left, middle), (middle, right)]);
        }
    }
    order.reverse();
    (best[0][ends - 1], order)
}
