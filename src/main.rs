//! The `ladderdiff` command.

fn main() -> std::process::ExitCode {
    ladderdiff::__main()
}
