//! One solution for any board, by the classic staircase construction.

/// The odd columns in order and then the even ones, counted from 0. The two stairs meet on a diagonal
/// only when n is 2 or 3 modulo 6, and moving a few columns mends that.
pub(super) fn columns(n: u32) -> Option<Vec<u32>> {
    let stair = |first: u32| (first..n).step_by(2);
    let mut columns = Vec::with_capacity(n as usize);
    match n % 6 {
        _ if n == 2 || n == 3 => return None,
        2 => columns.extend(stair(1).chain([2, 0]).chain(stair(6)).chain([4])),
        3 => columns.extend(stair(3).chain([1]).chain(stair(4)).chain([0, 2])),
        _ => columns.extend(stair(1).chain(stair(0))),
    }
    Some(columns)
}
