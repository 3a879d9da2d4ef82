//! How fences, panes and walls reach out to their neighbours when they are placed.

use super::blocks::State;
use super::geometry::{Cell, X, Y, Z};

const SIDES: [(&str, i32, i32); 4] =
    [("north", 0, -1), ("south", 0, 1), ("east", 1, 0), ("west", -1, 0)];

#[derive(Clone, Copy, PartialEq)]
enum Family {
    Fence,
    Gate,
    Pane,
    Wall,
}

fn family_of(state: State) -> Option<Family> {
    let endings = [
        ("_fence", Family::Fence),
        ("_fence_gate", Family::Gate),
        ("_pane", Family::Pane),
        ("_bars", Family::Pane),
        ("_wall", Family::Wall),
    ];
    endings.into_iter().find(|(ending, _)| state.name().ends_with(ending)).map(|it| it.1)
}

/// One that was given a side keeps the sides that it has.
pub fn is_loose(state: State) -> bool {
    let data = state.data();
    family_of(state).is_some_and(|it| it != Family::Gate)
        && !SIDES.iter().any(|it| data.contains(it.0))
}

pub fn joined(state: State, cell: Cell, mut state_at: impl FnMut(Cell) -> State) -> State {
    let own = family_of(state);
    let joins = SIDES.map(|(_, x, z)| {
        let other = state_at([cell[X] + x, cell[Y], cell[Z] + z]);
        match (own, family_of(other)) {
            (_, None) => {
                other.is_cube() && other.name() != "barrier" && !other.name().ends_with("_leaves")
            }
            (Some(Family::Fence), Some(other)) => matches!(other, Family::Fence | Family::Gate),
            (_, Some(Family::Gate)) => own == Some(Family::Wall),
            (_, Some(other)) => other != Family::Fence,
        }
    });
    let value = if own == Some(Family::Wall) { "low" } else { "true" };
    let sides = SIDES.iter().zip(joins).filter(|(_, joins)| *joins);
    let state = sides.fold(state, |it, ((side, ..), _)| it.with(side, value).unwrap_or(it));
    let is_straight = joins == [true, true, false, false] || joins == [false, false, true, true];
    if is_straight { state.with("up", "false").unwrap_or(state) } else { state }
}
