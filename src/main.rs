fn main() -> std::process::ExitCode {
    fairwatch::cli::main()
}
