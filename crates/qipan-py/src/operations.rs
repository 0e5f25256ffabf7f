//! The requests that Python can make, by their names.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use qipan::request::{Host, Request};
use qipan::{Result, knight, queens, regions, tictactoe};
use serde::de::DeserializeOwned;

use crate::answer::{Given, Reply};

/// A request that is ready to run, and to pass on its answers.
pub(crate) type Job = Box<dyn FnOnce(&dyn Host, &mut dyn FnMut(Given) -> Result<()>) -> Result<()> + Send>;

pub(crate) fn job(operation: &str, fields: &Bound<PyAny>) -> PyResult<Job> {
    match operation {
        "queens/count" => whole::<queens::request::Count>(fields),
        "queens/merge" => whole::<queens::request::Merge>(fields),
        "queens/status" => whole::<queens::request::Status>(fields),
        "queens/salvage" => whole::<queens::request::Salvage>(fields),
        "queens/list" => job_of::<queens::request::List>(fields, |placement| columns(Some(placement))),
        "queens/solve" => job_of::<queens::request::Solve>(fields, |solution| columns(solution.placement().ok())),
        "queens/verify" => whole::<queens::request::Verify>(fields),
        "queens/trace" => whole::<queens::request::Trace>(fields),
        "queens/compare" => whole::<queens::request::Compare>(fields),
        "regions/read" => whole::<regions::request::Read>(fields),
        "regions/solve" => whole::<regions::request::Solve>(fields),
        "regions/count" => plain::<regions::request::Count>(fields),
        "regions/hint" => whole::<regions::request::Hint>(fields),
        "regions/generate" => whole::<regions::request::Generate>(fields),
        "knight/distance" => plain::<knight::request::Distance>(fields),
        "knight/explain" => whole::<knight::request::Distance>(fields),
        "knight/path" => whole::<knight::request::Path>(fields),
        "knight/count" => plain::<knight::request::Count>(fields),
        "knight/map" => whole::<knight::request::Map>(fields),
        "knight/tour" => whole::<knight::request::Tour>(fields),
        "knight/count_tours" => plain::<knight::request::CountTours>(fields),
        "knight/tours" => whole::<knight::request::AllTours>(fields),
        "knight/verify" => whole::<knight::request::Verify>(fields),
        "tictactoe/judge" => whole::<tictactoe::request::Judge>(fields),
        "tictactoe/solve" => whole::<tictactoe::request::Solve>(fields),
        "tictactoe/review" => whole::<tictactoe::request::Review>(fields),
        "tictactoe/verify" => whole::<tictactoe::request::Verify>(fields),
        "tictactoe/count" => whole::<tictactoe::request::Count>(fields),
        _ => Err(PyValueError::new_err(format!("there is no operation {operation:?}"))),
    }
}

fn whole<R: Request + DeserializeOwned + Send>(fields: &Bound<PyAny>) -> PyResult<Job> {
    job_of::<R>(fields, |answer| Given::Whole(Reply::new(answer)))
}

fn plain<R: Request + DeserializeOwned + Send>(fields: &Bound<PyAny>) -> PyResult<Job> {
    job_of::<R>(fields, |answer| Given::Text(answer.to_string()))
}

fn columns(placement: Option<&queens::Placement>) -> Given {
    Given::Columns(placement.map(|placement| placement.numbers().collect()))
}

fn job_of<R: Request + DeserializeOwned + Send>(
    fields: &Bound<PyAny>,
    give: fn(&R::Answer<'_>) -> Given,
) -> PyResult<Job> {
    let request: R = read(fields)?;
    Ok(Box::new(move |host, take| request.run(host, &mut |answer| take(give(answer)))))
}

/// A request from a dict of its fields.
pub(crate) fn read<R: DeserializeOwned>(fields: &Bound<PyAny>) -> PyResult<R> {
    pythonize::depythonize(fields).map_err(|error| PyValueError::new_err(error.to_string()))
}
