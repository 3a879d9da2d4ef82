//! A* over a walker's steps. A jump is rehearsed only when no cheaper way to its landing is left.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::leaps::Leap;
use super::steps::Surveyor;
use super::walker::SAFE_DROP;
use crate::world::blocks::CLIMBABLE;
use crate::world::geometry::{Point, X, Y, Z, distance, floor, level_distance, raised};
use crate::world::physics::STEP_HEIGHT;
use crate::world::rays::sees;

const LEAP_COST: f64 = 3.0;
const LEAP_COST_PER_BLOCK: f64 = 1.5;
/// From node to node. A sprinter gets no further.
const LONGEST_LEAP: f64 = 4.1;
const LONGEST_RISING_LEAP: f64 = 3.4;
const SHORTEST_LEAP: f64 = 1.0;
/// A rehearsal counts as so many nodes towards the limit of a search.
const NODES_PER_REHEARSAL: usize = 4;
/// One in the air has 26 neighbours.
const NODES_PER_FLOWN_NODE: usize = 2;
/// Landings are looked up in bands of this height.
const BAND_BLOCKS: f64 = 8.0;
const MOST_EDGE_NODES: usize = 256;
const EYE_SHARE: f64 = 0.85;
const ABOVE_FEET: f64 = 0.4;

/// It is reached from any place that is near enough and has it in sight.
#[derive(Clone, Copy)]
pub struct Goal {
    pub at: Point,
    pub within: f64,
}

#[derive(Clone, Copy)]
pub struct Leg {
    pub to: Point,
    /// For a jump across a gap, where the run-up starts.
    pub run_up: Option<Point>,
}

#[derive(Clone)]
pub struct Route {
    /// The first is the start.
    pub legs: Vec<Leg>,
    /// Which it reaches. With none, it ends as near to one as it can get.
    pub goal: Option<usize>,
    /// How many nodes it took to find.
    pub spent: usize,
}

type Key = [i32; 3];

fn key_of(at: Point) -> Key {
    [floor(at[X] * 2.0), floor(at[Y] * 64.0), floor(at[Z] * 2.0)]
}

struct Node {
    leg: Leg,
    parent: usize,
    cost: f64,
    is_closed: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Task {
    Visit(usize),
    /// Lists the jumps from this node.
    Survey(usize),
    Rehearse(usize, [u64; 3]),
}

pub struct Search<'s, 't> {
    survey: &'s mut Surveyor<'t>,
    goals: &'s [Goal],
    nodes: Vec<Node>,
    places: FxHashMap<Key, usize>,
    /// By the bits of the estimate, which is never negative and so sorts as they do.
    tasks: BinaryHeap<Reverse<(u64, Task)>>,
    landings: FxHashMap<Key, Vec<f64>>,
    spent: usize,
}

impl<'s, 't> Search<'s, 't> {
    pub fn new(survey: &'s mut Surveyor<'t>, start: Point, goals: &'s [Goal]) -> Self {
        let first =
            Node { leg: Leg { to: start, run_up: None }, parent: 0, cost: 0.0, is_closed: false };
        let (mut places, landings) = (FxHashMap::default(), FxHashMap::default());
        if survey.walker.snapped(start) == start {
            places.insert(key_of(start), 0);
        }
        let tasks = BinaryHeap::from([Reverse((0, Task::Visit(0)))]);
        Self { survey, goals, nodes: vec![first], places, tasks, landings, spent: 0 }
    }

    /// To the goal that is cheapest to reach.
    pub fn route(mut self, most_nodes: usize) -> Route {
        let reached = self.run(most_nodes, f64::INFINITY);
        let last = reached.map_or_else(|| self.nearest(), |(node, _)| node);
        let back =
            std::iter::successors(Some(last), |it| (*it > 0).then(|| self.nodes[*it].parent));
        let mut legs: Vec<_> = back.map(|it| self.nodes[it].leg).collect();
        legs.reverse();
        Route { legs, goal: reached.map(|(_, goal)| goal), spent: self.spent }
    }

    /// The node that is nearest to a goal. A player keeps back from the very edge.
    fn nearest(&mut self) -> usize {
        let closed = self.nodes.iter().enumerate().filter(|(_, it)| it.is_closed);
        let mut gaps: BinaryHeap<_> = closed
            .map(|(index, it)| Reverse((self.estimate(it.leg.to).to_bits(), index)))
            .collect();
        let mut best = std::iter::from_fn(|| gaps.pop().map(|it| it.0.1)).take(MOST_EDGE_NODES);
        let first = best.next().unwrap_or(0);
        let is_safe = |it: &usize| {
            !self.survey.walker.is_player || self.survey.is_firm(self.nodes[*it].leg.to)
        };
        std::iter::once(first).chain(best).find(is_safe).unwrap_or(first)
    }

    /// Every node that costs no more than this to reach, with its cost.
    pub fn flood(mut self, most_nodes: usize, highest_cost: f64) -> Vec<(Point, f64)> {
        self.run(most_nodes, highest_cost);
        self.nodes.iter().filter(|it| it.is_closed).map(|it| (it.leg.to, it.cost)).collect()
    }

    fn run(&mut self, most_nodes: usize, highest_cost: f64) -> Option<(usize, usize)> {
        let mut steps = Vec::new();
        while let Some(Reverse((estimate, task))) = self.tasks.pop() {
            if self.spent >= most_nodes || f64::from_bits(estimate) > highest_cost {
                break;
            }
            match task {
                Task::Visit(index) if self.nodes[index].is_closed => {}
                Task::Visit(index) => {
                    self.spent += if self.survey.walker.flies { NODES_PER_FLOWN_NODE } else { 1 };
                    self.nodes[index].is_closed = true;
                    let (at, cost) = (self.nodes[index].leg.to, self.nodes[index].cost);
                    if let Some(goal) = self.goal_at(at) {
                        return Some((index, goal));
                    }
                    if self.survey.steps_from(at, &mut steps) && self.survey.walker.leaps {
                        self.plan(cost + LEAP_COST, at, Task::Survey(index));
                    }
                    for step in &steps {
                        self.offer(index, Leg { to: step.to, run_up: None }, cost + step.cost);
                    }
                }
                Task::Survey(index) => self.list_leaps(index),
                Task::Rehearse(index, to) => {
                    self.spent += self.rehearse(index, to.map(f64::from_bits))
                }
            }
        }
        None
    }

    fn estimate(&self, at: Point) -> f64 {
        let gaps = self.goals.iter().map(|it| (distance(at, it.at) - it.within).max(0.0));
        gaps.reduce(f64::min).unwrap_or(0.0)
    }

    fn goal_at(&mut self, at: Point) -> Option<usize> {
        let eyes = raised(at, self.survey.walker.height * EYE_SHARE);
        self.goals.iter().position(|it| {
            distance(at, it.at) <= it.within
                && sees(self.survey.terrain, eyes, raised(it.at, ABOVE_FEET))
        })
    }

    fn plan(&mut self, cost: f64, at: Point, task: Task) {
        self.tasks.push(Reverse(((cost + self.estimate(at)).to_bits(), task)));
    }

    fn is_improved(&self, at: Point, cost: f64) -> bool {
        let known = self.places.get(&key_of(at)).map(|it| &self.nodes[*it]);
        known.is_none_or(|it| !it.is_closed && cost < it.cost)
    }

    fn offer(&mut self, parent: usize, leg: Leg, cost: f64) {
        if !self.is_improved(leg.to, cost) {
            return;
        }
        let node = Node { leg, parent, cost, is_closed: false };
        let index = *self.places.entry(key_of(leg.to)).or_insert(self.nodes.len());
        match self.nodes.get_mut(index) {
            Some(known) => *known = node,
            None => self.nodes.push(node),
        }
        self.plan(cost, leg.to, Task::Visit(index));
    }

    fn cost_of_leap(&self, index: usize, to: Point) -> f64 {
        let Node { leg, cost, .. } = &self.nodes[index];
        cost + LEAP_COST + LEAP_COST_PER_BLOCK * distance(leg.to, to)
    }

    fn list_leaps(&mut self, index: usize) {
        let (from, grid) = (self.nodes[index].leg.to, self.survey.walker.grid());
        if !self.survey.terrain.supports(&self.survey.walker.bounds(from)) {
            return;
        }
        let (middle, reach) = (self.survey.walker.snapped(from), (LONGEST_LEAP / grid) as i32);
        let (lowest, highest) = (from[Y] - SAFE_DROP, from[Y] + self.survey.walker.jump);
        let mut found = Vec::new();
        for (east, south) in (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |z| (x, z))) {
            let (x, z) = (middle[X] + f64::from(east) * grid, middle[Z] + f64::from(south) * grid);
            let blocks = level_distance(from, [x, 0.0, z]);
            if !(SHORTEST_LEAP..=LONGEST_LEAP).contains(&blocks) {
                continue;
            }
            let highest =
                if blocks > LONGEST_RISING_LEAP { from[Y] + STEP_HEIGHT } else { highest };
            for band in floor(lowest / BAND_BLOCKS)..=floor(highest / BAND_BLOCKS) {
                let key = [floor(x * 2.0), band, floor(z * 2.0)];
                let heights =
                    self.landings.entry(key).or_insert_with(|| landings(self.survey, x, band, z));
                let node_at = |y| self.places.get(&key_of([x, y, z])).map(|it| &self.nodes[*it]);
                heights.retain(|y| node_at(*y).is_none_or(|it| !it.is_closed));
                let in_reach = heights.iter().filter(|y| (lowest..=highest).contains(y));
                found.extend(in_reach.map(|y| [x, *y, z]));
            }
        }
        for to in found {
            let cost = self.cost_of_leap(index, to);
            if self.is_improved(to, cost) {
                self.plan(cost, to, Task::Rehearse(index, to.map(f64::to_bits)));
            }
        }
    }

    /// Returns what it has spent of the limit.
    fn rehearse(&mut self, index: usize, to: Point) -> usize {
        let (from, cost) = (self.nodes[index].leg.to, self.cost_of_leap(index, to));
        let eyes = self.survey.walker.height * EYE_SHARE;
        if !(self.is_improved(to, cost)
            && sees(self.survey.terrain, raised(from, eyes), raised(to, eyes)))
        {
            return 0;
        }
        let run_up = Leap::run_up(self.survey, from, to);
        if run_up.is_some() {
            self.offer(index, Leg { to, run_up }, cost);
        }
        NODES_PER_REHEARSAL
    }
}

/// The heights in one band at which a walker has room to stand, or a ladder to catch.
fn landings(survey: &mut Surveyor, x: f64, band: i32, z: f64) -> Vec<f64> {
    let (walker, bottom) = (survey.walker, f64::from(band) * BAND_BLOCKS);
    let nearby = survey.terrain.around(&walker.bounds([x, bottom - 0.5, z]).swept([
        0.0,
        BAND_BLOCKS + 0.5,
        0.0,
    ]));
    let ladders = nearby.marks.iter().filter(|(_, traits)| traits & CLIMBABLE != 0);
    let rungs = ladders.map(|(cell, _)| cell.low[Y]).filter(|y| survey.is_held([x, *y, z]));
    let mut heights: Vec<_> = nearby.boxes.iter().map(|it| it.high[Y]).chain(rungs).collect();
    heights.sort_by(f64::total_cmp);
    heights.dedup();
    heights.retain(|y| {
        let body = walker.bounds([x, *y, z]);
        (bottom..bottom + BAND_BLOCKS).contains(y)
            && nearby.is_free(&body)
            && walker.surcharge(nearby.traits_in(&body.swept([0.0, -0.01, 0.0])), 0).is_some()
    });
    heights
}
