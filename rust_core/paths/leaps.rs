//! Jumps across gaps. Each is tried out tick by tick, by the same code that then makes it.

use super::pace::Pace;
use super::steps::Surveyor;
use crate::world::blocks::{BURNS, HURTS, LAVA};
use crate::world::geometry::{Point, X, Y, Z, level, level_distance, minus, plus, resized};
use crate::world::physics::{Body, Stride};

/// In blocks, from the least trouble up.
const RUN_UPS: [f64; 4] = [0.0, 0.5, 1.0, 2.0];
const LONGEST_RUN_TICKS: u32 = 24;
const LONGEST_FLIGHT_TICKS: u32 = 30;
/// It tries to take off once it is so near to the place that the route names.
const TAKE_OFF_BLOCKS: f64 = 0.3;
const LANDED_BLOCKS: f64 = 0.1;

/// One jump, from a standstill to the landing.
#[derive(Clone, Copy)]
pub struct Leap {
    to: Point,
    pace: Pace,
    run_ticks: u32,
    ticks: u32,
}

pub enum Progress {
    Goes(Stride),
    Landed,
    Missed,
}

impl Leap {
    /// Where a usual sprinter starts running from, to get from the rim at `from` to `to`.
    pub fn run_up(survey: &mut Surveyor, from: Point, to: Point) -> Option<Point> {
        Self::first_run_up(survey, from, to, Pace::usual_sprint(), RUN_UPS)
    }

    /// At another pace the last stride falls elsewhere, so it tries many more.
    pub fn own_run_up(survey: &mut Surveyor, from: Point, to: Point, pace: Pace) -> Option<Point> {
        Self::first_run_up(survey, from, to, pace, (0..=24).map(|it| f64::from(it) / 12.0))
    }

    fn first_run_up(
        survey: &mut Surveyor,
        from: Point,
        to: Point,
        pace: Pace,
        lengths: impl IntoIterator<Item = f64>,
    ) -> Option<Point> {
        lengths.into_iter().find_map(|blocks| {
            let back = plus(from, resized(level(minus(from, to)), blocks));
            let start = survey.rest([back[X], from[Y], back[Z]]).filter(|it| it[Y] == from[Y])?;
            let has_room =
                survey.terrain.is_free(&survey.walker.bounds(from).swept(minus(start, from)));
            has_room
                .then(|| Self::rehearse(survey, Body::player(start), from, to, pace))?
                .map(|_| start)
        })
    }

    /// The earliest take-off that lands this body, which stands at its run-up, on `to`.
    pub fn rehearse(
        survey: &mut Surveyor,
        mut body: Body,
        from: Point,
        to: Point,
        pace: Pace,
    ) -> Option<Self> {
        let near_enough = level_distance(from, to) + TAKE_OFF_BLOCKS;
        for run_ticks in 0..LONGEST_RUN_TICKS {
            if !body.on_ground {
                break;
            }
            let jump = Self { to, pace, run_ticks, ticks: run_ticks };
            if level_distance(body.at, to) <= near_enough && jump.lands(survey, body) {
                return Some(Self { ticks: 0, ..jump });
            }
            let before = body.at;
            body.advance(survey.terrain, &pace.onto(&body, to));
            if body.at == before {
                break;
            }
        }
        None
    }

    fn lands(mut self, survey: &mut Surveyor, mut body: Body) -> bool {
        loop {
            match self.next(survey, &body) {
                Progress::Goes(stride)
                    if body.advance(survey.terrain, &stride) & (LAVA | BURNS | HURTS) == 0 => {}
                progress => return matches!(progress, Progress::Landed),
            }
        }
    }

    pub fn next(&mut self, survey: &mut Surveyor, body: &Body) -> Progress {
        let flown_ticks = self.ticks.checked_sub(self.run_ticks);
        self.ticks += 1;
        let stride = Stride { rises: flown_ticks == Some(0), ..self.pace.onto(body, self.to) };
        let (above, gap) = (body.at[Y] - self.to[Y], level_distance(body.at, self.to));
        match flown_ticks {
            None | Some(0) => Progress::Goes(stride),
            _ if body.on_ground && above == 0.0 && gap < LANDED_BLOCKS => Progress::Landed,
            _ if above > -0.5 && gap < 0.5 && !body.on_ground && survey.is_held(body.at) => {
                Progress::Landed
            }
            _ if above < -0.5 && body.velocity[Y] < 0.0 => Progress::Missed,
            Some(LONGEST_FLIGHT_TICKS..) => Progress::Missed,
            _ => Progress::Goes(stride),
        }
    }
}
