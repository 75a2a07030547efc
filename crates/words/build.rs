//! A release has the catalogues built in, so it must notice a new file.

fn main() {
    let is_release = std::env::var("PROFILE").is_ok_and(|it| it == "release");
    let watched = if is_release { "locales" } else { "build.rs" };
    println!("cargo::rerun-if-changed={watched}");
}
