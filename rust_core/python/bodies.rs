//! Reads a body from a `Living` of the host's, and writes its move back.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::world::geometry::Point;
use crate::world::physics::Body;

pub struct Living<'a, 'py>(pub &'a Bound<'py, PyAny>);

impl<'py> Living<'_, 'py> {
    fn place(&self) -> [&'py Bound<'py, PyString>; 3] {
        let py = self.0.py();
        [intern!(py, "x"), intern!(py, "y"), intern!(py, "z")]
    }

    fn velocity(&self) -> [&'py Bound<'py, PyString>; 3] {
        let py = self.0.py();
        [intern!(py, "vx"), intern!(py, "vy"), intern!(py, "vz")]
    }

    pub fn number(&self, name: &Bound<'py, PyString>) -> PyResult<f64> {
        self.0.getattr(name)?.extract()
    }

    pub fn has(&self, name: &Bound<'py, PyString>) -> PyResult<bool> {
        self.0.getattr(name)?.is_truthy()
    }

    fn point(&self, [x, y, z]: [&Bound<'py, PyString>; 3]) -> PyResult<Point> {
        Ok([self.number(x)?, self.number(y)?, self.number(z)?])
    }

    /// `build` has what the entity does not say.
    pub fn body(&self, build: Body) -> PyResult<Body> {
        let py = self.0.py();
        let mut body = Body {
            at: self.point(self.place())?,
            velocity: self.point(self.velocity())?,
            on_ground: self.has(intern!(py, "on_ground"))?,
            width: self.number(intern!(py, "width"))?,
            height: self.number(intern!(py, "height"))?,
            eye_height: self.number(intern!(py, "eye_height"))?,
            weightless: !self.has(intern!(py, "gravity"))?,
            ..build
        };
        let statuses = self.0.getattr(intern!(py, "statuses"))?;
        if statuses.is_truthy()? {
            let level = |name: &Bound<'py, PyString>| match statuses.contains(name)? {
                true => self.0.call_method1(intern!(py, "status_level"), (name,))?.extract(),
                false => Ok(0.0),
            };
            body.levitation = level(intern!(py, "LEVITATION"))?;
            body.jump_boost = level(intern!(py, "JUMP_BOOST"))?;
            body.slow_falling = statuses.contains(intern!(py, "SLOW_FALLING"))?;
        }
        Ok(body)
    }

    /// Leaves alone what has not changed, so that the entity's cached location stays good.
    pub fn update(&self, before: &Body, after: &Body) -> PyResult<()> {
        let places = self.place().into_iter().zip(before.at.into_iter().zip(after.at));
        let speeds =
            self.velocity().into_iter().zip(before.velocity.into_iter().zip(after.velocity));
        for (name, (_, new)) in places.chain(speeds).filter(|(_, (old, new))| old != new) {
            self.0.setattr(name, new)?;
        }
        if before.on_ground != after.on_ground {
            self.0.setattr(intern!(self.0.py(), "on_ground"), after.on_ground)?;
        }
        Ok(())
    }
}
