//! Bytes to UTF-8. This is the one place where that is done, for every kind of text.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, DecoderResult, UTF_8};

use super::{InputError, SourceMistake};
use crate::json::{schema, typed};
use crate::words::phrase;

/// An encoding is guessed from this many bytes on either side of the first byte that is not ASCII.
const SAMPLE: usize = 1 << 12;

/// How a text's characters are stored. It parses from any label of the
/// [Encoding Standard](https://encoding.spec.whatwg.org/#names-and-labels), such as `gbk`, `latin1` or `utf-16le`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    pub(super) const UTF_8: Self = Self(UTF_8);

    /// The likeliest encoding of a text that starts with these bytes. In doubt, a Chinese one is preferred.
    #[doc(hidden)]
    pub fn guess(bytes: &[u8], are_all: bool) -> Self {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, are_all);
        Self(detector.guess(Some(b"cn"), Utf8Detection::Allow))
    }

    /// A whole text, with U+FFFD for what is malformed. A byte-order mark overrides the encoding.
    #[doc(hidden)]
    pub fn decode(self, bytes: &[u8]) -> String {
        self.0.decode(bytes).0.into_owned()
    }

    /// [`Encoding::decode`], but a byte-order mark stays as a character, as an online judge would see it.
    #[doc(hidden)]
    pub fn decode_with_any_mark(self, bytes: &[u8]) -> String {
        self.0.decode_without_bom_handling(bytes).0.into_owned()
    }

    /// Its name in the standard, such as `GBK`.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// What a format's own field names: `CA[gbk]` in SGF, or `encoding="gbk"` in XML.
    fn declared_in(bytes: &[u8]) -> Option<Self> {
        [(&b"CA["[..], b']'), (b" encoding=\"", b'"')].into_iter().find_map(|(before, after)| {
            let label =
                bytes[memchr::memmem::find(bytes, before)? + before.len()..].split(|&byte| byte == after).next()?;
            encoding_rs::Encoding::for_label_no_replacement(label).map(Self)
        })
    }

    /// The bytes themselves show whether a text is UTF-8. That overrules a format's own field, which goes stale when a
    /// file is pasted or saved again.
    fn of_sample(sample: &[u8], opening: &[u8]) -> Self {
        let guess = Self::guess(sample, false);
        let declared = [sample, opening].into_iter().find_map(Self::declared_in);
        declared.filter(|&declared| ![declared, guess].contains(&Self::UTF_8)).unwrap_or(guess)
    }
}

impl FromStr for Encoding {
    type Err = InputError;

    fn from_str(label: &str) -> Result<Self, InputError> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())
            .map(Self)
            .ok_or_else(|| InputError::expected(phrase!("input-an-encoding"), label))
    }
}

typed!([] Encoding);
schema!([] Encoding, |generator| generator.subschema_for::<String>());

/// A source's bytes as UTF-8, decoded as they come.
pub(super) struct Decoded<'a> {
    source: BufReader<Box<dyn Read + 'a>>,
    /// `None` while every byte has been ASCII, which needs no guess.
    decoder: Option<Decoder>,
    /// The start of the text, which may name its encoding long before that matters.
    opening: Vec<u8>,
    text: Vec<u8>,
    /// How many bytes of `text` have been used.
    used: usize,
    /// What follows `text`.
    next: Next,
}

#[derive(Clone, Copy)]
enum Next {
    More,
    End,
    Malformed(Encoding),
}

impl<'a> Decoded<'a> {
    pub(super) fn new(source: impl Read + 'a, encoding: Option<Encoding>) -> Self {
        Self {
            source: BufReader::with_capacity(1 << 16, Box::new(source)),
            decoder: encoding.map(|encoding| encoding.0.new_decoder()),
            opening: Vec::new(),
            text: Vec::new(),
            used: 0,
            next: Next::More,
        }
    }

    /// The text that is ready.
    pub(super) fn buffer(&self) -> &[u8] {
        &self.text[self.used..]
    }

    /// The text that is ready, after waiting for more if there is none. It is empty only at the end.
    pub(super) fn fill(&mut self) -> Result<&[u8], InputError> {
        while self.used == self.text.len() {
            match self.next {
                Next::More => match self.decode_more() {
                    Err(error) if error.kind() == ErrorKind::Interrupted => {}
                    outcome => outcome.map_err(|cause| InputError::new(SourceMistake::Unreadable { cause }))?,
                },
                Next::End => break,
                Next::Malformed(encoding) => {
                    return Err(InputError::new(SourceMistake::WrongEncoding { encoding: encoding.name() })
                        .about(&["encoding"]));
                }
            }
        }
        Ok(self.buffer())
    }

    /// The source itself, if none of it has been decoded yet.
    #[cfg(feature = "screenshots")]
    pub(super) fn untouched_source(&mut self) -> Option<&mut BufReader<Box<dyn Read + 'a>>> {
        self.text.is_empty().then_some(&mut self.source)
    }

    pub(super) fn consume(&mut self, bytes: usize) {
        self.used += bytes;
    }

    /// Whether anything but white space has come from the source, and is not yet used.
    pub(super) fn has_content(&self) -> bool {
        [self.buffer(), self.source.buffer()].iter().any(|bytes| !bytes.trim_ascii_start().is_empty())
    }

    fn decode_more(&mut self) -> io::Result<()> {
        // Keep the latest text, as part of the sample for a later guess.
        self.text.drain(..self.text.len().saturating_sub(SAMPLE));
        self.used = self.text.len();
        let bytes = self.source.fill_buf()?;
        if bytes.is_empty() {
            self.next = Next::End;
        }
        let length = match (&mut self.decoder, encoding_rs::Encoding::ascii_valid_up_to(bytes)) {
            (Some(decoder), _) => {
                self.next = decode_onto(&mut self.text, decoder, bytes);
                bytes.len()
            }
            (None, 0) if !bytes.is_empty() => return self.start_decoding(),
            (None, ascii) => {
                self.opening.extend_from_slice(&bytes[..ascii.min(SAMPLE - self.opening.len())]);
                self.text.extend_from_slice(&bytes[..ascii]);
                ascii
            }
        };
        self.source.consume(length);
        Ok(())
    }

    /// Guesses the encoding from this line and what is buffered. Reading further could block, as the sender may be
    /// waiting for an answer to this line.
    fn start_decoding(&mut self) -> io::Result<()> {
        let mut line = Vec::new();
        self.source.by_ref().take(SAMPLE as u64).read_until(b'\n', &mut line)?;
        let rest = self.source.buffer();
        let encoding =
            Encoding::of_sample(&[&self.text, &line, &rest[..rest.len().min(SAMPLE)]].concat(), &self.opening);
        self.next = decode_onto(&mut self.text, self.decoder.insert(encoding.0.new_decoder()), &line);
        Ok(())
    }
}

/// Decodes bytes onto a text, up to any malformed one. An empty slice marks the end of the source.
fn decode_onto(text: &mut Vec<u8>, decoder: &mut Decoder, bytes: &[u8]) -> Next {
    let (start, room) = (text.len(), decoder.max_utf8_buffer_length_without_replacement(bytes.len()));
    text.resize(start + room.expect("a buffer is small"), 0);
    let (outcome, _, written) = decoder.decode_to_utf8_without_replacement(bytes, &mut text[start..], bytes.is_empty());
    text.truncate(start + written);
    match outcome {
        DecoderResult::Malformed(..) => Next::Malformed(Encoding(decoder.encoding())),
        _ if bytes.is_empty() => Next::End,
        _ => Next::More,
    }
}
