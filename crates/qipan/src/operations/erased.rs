//! Requests and answers with their types hidden.

use std::any::Any;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use serde::Serialize;

use crate::draw::Picture;
use crate::request::{Heading, Host, Request};
use crate::words::Message;
use crate::{Answer, Error, Lang, Result, Standing};

/// Takes any request's answers. An error ends the request.
pub type ShowAny<'a> = &'a mut dyn FnMut(&dyn AnyAnswer) -> Result<()>;

/// Any [`Request`], whose methods these are.
#[allow(missing_docs, clippy::missing_errors_doc)]
pub trait AnyRequest: Any + Send {
    fn run(&self, host: &dyn Host, show: ShowAny) -> Result<()>;
    fn is_stream(&self) -> bool;
    fn advice(&self, error: &Error) -> Option<Message>;
}

impl<R: Request + Send> AnyRequest for R {
    fn run(&self, host: &dyn Host, show: ShowAny) -> Result<()> {
        Request::run(self, host, &mut |answer| show(answer))
    }

    fn is_stream(&self) -> bool {
        Request::is_stream(self)
    }

    fn advice(&self, error: &Error) -> Option<Message> {
        Request::advice(self, error)
    }
}

/// Any [`Answer`], whose methods most of these are.
#[allow(missing_docs, clippy::missing_errors_doc)]
pub trait AnyAnswer: Display {
    /// Writes its JSON object, with any heading's keys and any `reason`. The buffer keeps the many small writes cheap.
    fn write_json(
        &self,
        heading: Option<&Heading>,
        reason: Option<&str>,
        to: &mut BufWriter<dyn Write + '_>,
    ) -> io::Result<()>;
    fn is_its_reason(&self) -> bool;
    fn reason(&self, lang: Lang) -> Option<String>;
    fn needs_its_reason(&self) -> bool;
    fn picture(&self) -> Option<Picture>;
    fn pictures(&self) -> Vec<Picture>;
    fn address(&self) -> Option<String>;
    fn standing(&self) -> Standing;

    /// Its JSON object, with no reason.
    fn json(&self) -> String {
        let mut buffer = BufWriter::with_capacity(256, Vec::new());
        self.write_json(None, None, &mut buffer).expect("an answer is a JSON object");
        String::from_utf8(buffer.into_inner().expect("a vector takes any bytes")).expect("JSON is UTF-8")
    }
}

#[derive(Serialize)]
struct Explained<'a, A> {
    #[serde(flatten)]
    heading: Option<&'a Heading>,
    #[serde(flatten)]
    answer: &'a A,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'a str>,
}

impl<A: Answer> AnyAnswer for A {
    fn write_json(
        &self,
        heading: Option<&Heading>,
        reason: Option<&str>,
        to: &mut BufWriter<dyn Write + '_>,
    ) -> io::Result<()> {
        Ok(serde_json::to_writer(to, &Explained { heading, answer: self, reason })?)
    }

    fn is_its_reason(&self) -> bool {
        A::IS_ITS_REASON
    }

    fn reason(&self, lang: Lang) -> Option<String> {
        Answer::reason(self, lang)
    }

    fn needs_its_reason(&self) -> bool {
        Answer::needs_its_reason(self)
    }

    fn picture(&self) -> Option<Picture> {
        Answer::picture(self)
    }

    fn pictures(&self) -> Vec<Picture> {
        Answer::pictures(self)
    }

    fn address(&self) -> Option<String> {
        Answer::address(self)
    }

    fn standing(&self) -> Standing {
        Answer::standing(self)
    }
}
