//! The page as a request's host. It allows no file.

use std::borrow::Cow;
use std::cell::RefCell;
use std::marker::PhantomData;

use qipan::board::Size;
use qipan::draw::Picture;
use qipan::input::InputError;
use qipan::request::{Host, Request};
use qipan::run::Budget;
use qipan::{Answer, Error, Lang, Result, message};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Serialize;
use serde_json::{Value, json};

use super::limits::LONGEST_SIDE;
use crate::drawn;

pub(super) struct Context {
    pub(super) lang: Lang,
    pub(super) budget: Budget,
    /// What a request had to say beside its answer.
    pub(super) notes: RefCell<Vec<String>>,
}

impl Host for Context {
    fn budget(&self) -> &Budget {
        &self.budget
    }

    fn note(&self, text: &str, _: &[&str]) {
        self.notes.borrow_mut().push(text.into());
    }
}

#[derive(Serialize, JsonSchema)]
struct Shown<A> {
    #[serde(flatten)]
    answer: A,
    reason: Option<String>,
    picture: Picture,
}

/// The first answer to a request, as [`Shown`]. It is written at once, since an answer borrows from its request's run.
#[derive(Serialize)]
#[serde(transparent, bound = "")]
pub(super) struct Reply<R>(Value, PhantomData<R>);

impl<R: Request<Answer<'static>: JsonSchema>> JsonSchema for Reply<R> {
    fn schema_name() -> Cow<'static, str> {
        "Reply".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Shown::<R::Answer<'static>>::json_schema(generator)
    }
}

impl Context {
    pub(super) fn new(lang: Lang, budget: Budget) -> Self {
        Self { lang, budget, notes: RefCell::default() }
    }

    pub(super) fn ask<R: Request>(&self, request: R) -> Result<Reply<R>> {
        self.first(request, |answer| {
            let shown = Shown { reason: answer.reason(self.lang), picture: drawn(answer)?, answer };
            Ok(Reply(json!(shown), PhantomData))
        })
    }

    /// What is made of a request's first answer.
    pub(super) fn first<R: Request, T>(&self, request: R, make: impl Fn(&R::Answer<'_>) -> Result<T>) -> Result<T> {
        let mut made = None;
        let ran = request.run(self, &mut |answer| {
            made = Some(make(answer)?);
            Err(Error::Interrupted)
        });
        made.ok_or_else(|| ran.err().unwrap_or_else(|| InputError::new("the request asks for nothing").into()))
    }
}

/// `None` is a board with no bounds, or too large to have been drawn.
pub(crate) fn expect_small(size: Option<Size>) -> Result<(), InputError> {
    at_most(
        size.map_or(u64::MAX, |size| size.width().max(size.height())),
        LONGEST_SIDE,
        qipan::phrase("boards", "棋盘"),
    )
}

pub(super) fn at_most(side: u64, longest: u64, what: &str) -> Result<(), InputError> {
    if side <= longest {
        return Ok(());
    }
    Err(InputError::new(
        message!("the page shows {what} up to {longest}x{longest}"; "本页的{what}最大为 {longest}x{longest}"),
    ))
}
