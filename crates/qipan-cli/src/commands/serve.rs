//! `qipan serve`.

use std::io::{self, IsTerminal};
use std::time::Duration;

use clap::Args;
use qipan::input::seconds;
use qipan::run::Bytes;
use qipan::{io_cause, message, phrase};
use qipan_web::{Limits, Server};

use crate::console::note;
use crate::failure::{Failure, Outcome, Status};
use crate::output::Output;

#[derive(Args)]
pub(crate) struct Serve {
    /// The port on 127.0.0.1; 0 takes any that is free
    #[arg(long, value_name = "P", default_value_t = 8088)]
    port: u16,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// The time for one request [default: 10, and no limit for a count or a booklet]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Limits")]
    time_limit: Option<Duration>,
    /// The memory for one request [default: 256M, and 1G for a count or a booklet]
    #[arg(long, value_name = "SIZE", help_heading = "Limits")]
    memory: Option<Bytes>,
}

impl Serve {
    pub(crate) fn run(self, output: &mut Output) -> Outcome {
        output.expect_no_board()?;
        let failure = |error: io::Error| {
            let cause = if error.kind() == io::ErrorKind::AddrInUse {
                phrase("it is in use", "端口已被占用").into()
            } else {
                io_cause(&error)
            };
            Failure::usage(message!(
                "cannot serve on port {}: {cause}; try another with --port, or --port 0", self.port;
                "无法在端口 {} 上提供服务：{cause}；请用 --port 另选一个端口，或用 --port 0", self.port
            ))
        };
        let server = Server::bind(self.port).map_err(failure)?;
        let fragment = if output.lang() == qipan::Lang::Chinese { "#lang=zh" } else { "" };
        let address = format!("http://{}/{fragment}", server.address().map_err(failure)?);
        if output.is_json() {
            output.json(&serde_json::json!({ "address": address }))?;
        } else {
            output.text(format_args!("{address}\n"))?;
        }
        output.flush()?;
        if io::stdout().is_terminal() {
            note(phrase("Serving until Ctrl-C.", "服务已启动，按 Ctrl-C 结束。"));
            if !self.no_open {
                // With no browser to open, the address above is enough.
                let _ = open::that_detached(&address);
            }
        }
        server.run(Limits { time: self.time_limit, memory: self.memory }).map_err(failure)?;
        Ok(Status::Answered)
    }
}
