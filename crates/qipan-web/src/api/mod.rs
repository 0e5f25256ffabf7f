//! The page's questions. Each is a JSON object, and most are answered as `--json` would, with a picture.

mod context;
mod knight;
mod limits;
mod paste;
mod queens;
mod regions;
mod tictactoe;

use qipan::input::InputError;
use qipan::run::Budget;
use qipan::{Error, Lang, Result, message, phrase};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, json_schema};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use context::Context;
pub(crate) use context::expect_small;
use limits::Kind;
pub use limits::Limits;
pub(crate) use limits::sizes;

/// Each question by its name.
fn routes() -> impl Iterator<Item = Route> {
    [queens::routes(), regions::routes(), knight::routes(), tictactoe::routes()].into_iter().flatten()
}

type Handler = Box<dyn Fn(&[u8], &Context) -> Result<Value>>;

struct Route {
    name: &'static str,
    kind: Kind,
    handler: Handler,
    schema: fn() -> Schema,
}

fn route<Q, A>(name: &'static str, answer: fn(&Context, Q) -> Result<A>) -> Route
where
    Q: DeserializeOwned + JsonSchema + 'static,
    A: Serialize + JsonSchema + 'static,
{
    let schema = || {
        let settings = SchemaSettings::draft07()
            .with(|settings| (settings.inline_subschemas, settings.meta_schema) = (true, None));
        let question = settings.clone().for_deserialize().into_generator().into_root_schema_for::<Q>();
        let answer = settings.for_serialize().into_generator().into_root_schema_for::<A>();
        object([("question", question), ("answer", answer)].into_iter())
    };
    Route {
        name,
        kind: Kind::Brief,
        handler: Box::new(move |body, context| Ok(json!(answer(context, read(body)?)?))),
        schema,
    }
}

impl Route {
    fn of_kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }
}

fn find(question: &str) -> Option<Route> {
    routes().find(|route| route.name == question)
}

fn object(properties: impl Iterator<Item = (&'static str, Schema)>) -> Schema {
    let properties: serde_json::Map<_, _> = properties.map(|(name, schema)| (name.into(), schema.into())).collect();
    json_schema!({ "type": "object", "required": properties.keys().collect::<Vec<_>>(), "properties": properties })
}

fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, InputError> {
    serde_json::from_slice(body).map_err(|error| InputError::new(format!("the request is malformed: {error}")))
}

/// What every question may have.
#[derive(Deserialize)]
struct Common {
    lang: Option<Lang>,
}

/// Answers a question, such as `knight/path`. `None` if there is no such question.
pub fn answer(question: &str, body: &[u8], budget: Budget) -> Option<Result<Value>> {
    let handler = find(question)?.handler;
    let context = |Common { lang }| Context::new(lang.unwrap_or_default(), budget);
    Some(read(body).map_err(Into::into).and_then(|common| handler(body, &context(common))))
}

/// An answer or a refusal, with its HTTP status.
#[derive(Debug, Serialize)]
pub struct Response {
    pub(crate) status: u16,
    pub(crate) body: Value,
}

/// What the page hears of a question.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Message {
    /// Any number of these come first.
    Progress {
        /// From 0 to 1.
        progress: f64,
    },
    /// One of these comes last.
    Response(Response),
}

impl Response {
    pub(crate) fn refusal(status: u16, error: impl ToString) -> Self {
        Self { status, body: json!({ "error": error.to_string() }) }
    }

    pub(crate) fn too_long(question: &str) -> Self {
        let longest = qipan::run::Bytes(longest_body(question) as u64);
        Self::refusal(413, message!("a request is limited to {longest}"; "请求不能超过 {longest}"))
    }
}

pub(crate) fn longest_body(question: &str) -> usize {
    find(question).map_or(Kind::Brief, |route| route.kind).longest_body()
}

/// [`answer`], within the limits for that question, and with any refusal in its language. The budget brings only the
/// ways to cancel it and to hear of its progress.
pub fn respond(question: &str, body: &[u8], limits: Limits, budget: Budget) -> Response {
    let lang = read(body).ok().and_then(|Common { lang }| lang).unwrap_or_else(Lang::of_messages);
    lang.use_for_messages_during(|| {
        if body.len() > longest_body(question) {
            return Response::too_long(question);
        }
        match find(question).and_then(|route| answer(question, body, limits.apply(route.kind, budget))) {
            Some(Ok(body)) => Response { status: 200, body },
            Some(Err(error @ Error::Input(_))) => Response::refusal(400, error),
            Some(Err(error)) => Response::refusal(422, message!("unknown: {error}"; "结果未知：{error}")),
            None => Response::refusal(404, phrase("there is no such question", "没有这个问题")),
        }
    })
}

/// A JSON schema of each route's question and answer, by its name. The page's types are made from it.
pub fn schema() -> Value {
    object(routes().map(|route| (route.name, (route.schema)()))).into()
}
