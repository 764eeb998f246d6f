fn main() -> std::process::ExitCode {
    snakestep::main()
}
