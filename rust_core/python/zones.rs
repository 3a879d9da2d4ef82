//! The shapes of zones, for Python.

use std::hash::BuildHasher;
use std::sync::Arc;

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use rustc_hash::FxBuildHasher;

use crate::sketch::Figure;
use crate::world::geometry::{Point, plus};
use crate::zones::{self, Body, Cone, Cuboid, Cylinder, Ray, Sphere, Volume};

type Triple<T = f64> = (T, T, T);

enum Kind {
    Volume(Arc<dyn Volume>),
    Ray(Arc<Ray>),
}

#[derive(IntoPyObject)]
enum Offsets {
    Grid(Grid),
    Points(Vec<Triple>),
}

#[pyclass(module = "mobwright", frozen)]
pub struct ZoneGeometry {
    origin: Point,
    kind: Kind,
    /// Equal for shapes of one form and size.
    outline: u64,
}

impl ZoneGeometry {
    fn new(origin: Triple, kind: Kind, form: &str, sizes: &[f64]) -> Self {
        let bits: Vec<_> = sizes.iter().map(|it| it.to_bits()).collect();
        Self { origin: origin.into(), kind, outline: FxBuildHasher.hash_one((form, bits)) }
    }

    fn shape(&self) -> &dyn zones::Shape {
        match &self.kind {
            Kind::Volume(volume) => volume.as_ref(),
            Kind::Ray(ray) => ray.as_ref(),
        }
    }

    pub fn figure(&self, offset: Point) -> Figure {
        let shape: Arc<dyn zones::Shape> = match &self.kind {
            Kind::Volume(volume) => volume.clone(),
            Kind::Ray(ray) => ray.clone(),
        };
        Figure { origin: plus(self.origin, offset), outline: self.outline, shape }
    }
}

#[pymethods]
impl ZoneGeometry {
    #[staticmethod]
    fn sphere(origin: Triple, radius: f64, inner_radius: f64, dome: bool) -> Self {
        let sphere = Arc::new(Sphere { radius, inner_radius, dome });
        Self::new(origin, Kind::Volume(sphere), if dome { "dome" } else { "sphere" }, &[radius])
    }

    #[staticmethod]
    fn cylinder(origin: Triple, radius: f64, inner_radius: f64, height: f64) -> Self {
        let cylinder = Arc::new(Cylinder { radius, inner_radius, height });
        Self::new(origin, Kind::Volume(cylinder), "cylinder", &[radius, height])
    }

    #[staticmethod]
    fn cuboid(origin: Triple, size: Triple, inner_size: Triple) -> Self {
        let cuboid = Arc::new(Cuboid { size: size.into(), inner_size: inner_size.into() });
        Self::new(origin, Kind::Volume(cuboid), "cuboid", &Point::from(size))
    }

    #[staticmethod]
    fn cone(origin: Triple, apex: Triple, axis: Triple, radius: f64, inner_radius: f64) -> Self {
        let cone = Arc::new(Cone { apex: apex.into(), axis: axis.into(), radius, inner_radius });
        Self::new(origin, Kind::Volume(cone), "cone", &[axis.0, axis.1, axis.2, radius])
    }

    #[staticmethod]
    fn ray(origin: Triple, step: Triple, steps: u32, point_radius: f64) -> Self {
        let ray = Ray { step: step.into(), steps, point_radius };
        let sizes = [step.0, step.1, step.2, f64::from(steps), point_radius];
        Self::new(origin, Kind::Ray(Arc::new(ray)), "ray", &sizes)
    }

    #[getter]
    fn extent(&self) -> Triple<i64> {
        match &self.kind {
            Kind::Volume(volume) => volume.spans().map(|span| span.end - span.start).into(),
            Kind::Ray(ray) => (1, 1, i64::from(ray.steps) + 1),
        }
    }

    fn contains(&self, x: f64, y: f64, z: f64, border: bool) -> bool {
        let [east, up, south] = self.origin;
        self.shape().contains([x - east, y - up, z - south], border)
    }

    #[expect(clippy::too_many_arguments)]
    fn holds(
        &self,
        x: f64,
        y: f64,
        z: f64,
        width: f64,
        height: f64,
        eye_height: f64,
        border: bool,
    ) -> bool {
        let body = Body { feet: [x, y, z], width, height, eye_height };
        self.shape().holds(self.origin, &body, border)
    }

    fn offsets(&self, border: bool) -> Offsets {
        match &self.kind {
            Kind::Volume(volume) => Offsets::Grid(Grid(volume.grid(border))),
            Kind::Ray(ray) => {
                Offsets::Points(ray.points(border).into_iter().map(Triple::from).collect())
            }
        }
    }
}

#[pyclass(module = "mobwright", frozen)]
pub struct Grid(zones::Grid);

#[pymethods]
impl Grid {
    #[getter]
    fn rows(&self) -> usize {
        self.0.rows()
    }

    fn __len__(&self) -> usize {
        self.0.points()
    }

    fn __getitem__(&self, index: usize) -> PyResult<Triple<i64>> {
        self.0.get(index).map(Triple::from).ok_or_else(|| PyIndexError::new_err(index))
    }

    fn __iter__(grid: Py<Self>) -> GridIterator {
        GridIterator { grid, next: 0 }
    }
}

#[pyclass(module = "mobwright")]
struct GridIterator {
    grid: Py<Grid>,
    next: usize,
}

#[pymethods]
impl GridIterator {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&mut self) -> Option<Triple<i64>> {
        self.next += 1;
        self.grid.get().0.get(self.next - 1).map(Triple::from)
    }
}
