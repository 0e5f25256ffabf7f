//! The `qipan` command.

fn main() -> std::process::ExitCode {
    qipan_cli::run(std::env::args_os()).into()
}
