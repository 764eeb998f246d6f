fn main() -> impl std::process::Termination {
    snakestep::main()
}
