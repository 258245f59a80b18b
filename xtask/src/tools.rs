//! Finding each tool, or installing it from a package registry into a cache of our own.

use crate::run::{Outcome, cargo, command, node_tool, npm, output, run};
use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const TRUNK: &str = "0.21.14";
const BINARYEN: &str = "132.0.0";
/// Older releases of wasm-opt reject what Rust now emits.
const OLDEST_BINARYEN: u32 = 116;
const TARGET: &str = "wasm32-unknown-unknown";

fn cache() -> PathBuf {
    let home = env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cache")));
    home.unwrap_or_else(env::temp_dir).join("penney")
}

fn on_path(program: &str) -> Option<PathBuf> {
    let name = format!("{program}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(&name))
        .find(|file| file.is_file())
}

/// The folder of a suitable `program`: the one on PATH, else `cached`, which `install` fills if need be.
fn find(
    program: &str,
    suits: impl Fn(&str) -> bool,
    cached: PathBuf,
    install: impl FnOnce() -> Outcome,
) -> Outcome<PathBuf> {
    let works = |file: &Path| {
        output(Command::new(file).arg("--version")).is_some_and(|version| suits(&version))
    };
    if let Some(folder) =
        on_path(program).filter(|file| works(file)).as_deref().and_then(Path::parent)
    {
        return Ok(folder.into());
    }
    if !works(&cached.join(program)) {
        eprintln!("Installing {program} into {}", cached.display());
        install()?;
    }
    Ok(cached)
}

/// Trunk, with wasm-bindgen and wasm-opt on its PATH so that it downloads nothing itself.
pub fn trunk() -> Outcome<Command> {
    let libraries = output(command("rustc --print target-libdir --target").arg(TARGET));
    if !libraries.is_some_and(|folder| Path::new(&folder).exists()) {
        eprintln!("Installing Rust's WebAssembly target");
        run(command("rustup target add").arg(TARGET))?;
    }
    let root = cache().join(format!("trunk-{TRUNK}"));
    let trunk = find(
        "trunk",
        |version| version.contains(" 0.21."),
        root.join("bin"),
        || {
            // conda-forge has it ready built, which saves some minutes where micromamba is at hand.
            run(command(&format!("micromamba create -y -q -c conda-forge trunk={TRUNK} -p"))
                .arg(&root))
            .or_else(|_| {
                run(cargo(&format!("install trunk --locked --debug --version {TRUNK} --root"))
                    .arg(&root))
            })
        },
    )?;
    let folders = [wasm_bindgen()?, wasm_opt()?].into_iter();
    let path =
        env::join_paths(folders.chain(env::split_paths(&env::var_os("PATH").unwrap_or_default())))?;
    let mut command = Command::new(trunk.join("trunk"));
    // Trunk reads NO_COLOR as true or false, and stops at the usual 1.
    command.env("PATH", path).env_remove("NO_COLOR");
    Ok(command)
}

/// The command must be the same version as the library.
fn wasm_bindgen() -> Outcome<PathBuf> {
    let lock = fs::read_to_string("Cargo.lock")?;
    let entry = lock.lines().skip_while(|&line| line != r#"name = "wasm-bindgen""#).nth(1);
    let version =
        entry.and_then(|line| line.split('"').nth(1)).ok_or("Cargo.lock has no wasm-bindgen.")?;
    let root = cache().join(format!("wasm-bindgen-{version}"));
    find(
        "wasm-bindgen",
        |found| found.split(' ').any(|word| word == version),
        root.join("bin"),
        || {
            // Lightly optimised, it builds in a third of the time and runs fast enough.
            let quickly =
                "--debug --config profile.dev.debug=false --config profile.dev.opt-level=1";
            run(cargo(&format!(
                "install wasm-bindgen-cli --version {version} --bin wasm-bindgen {quickly} --root"
            ))
            .arg(&root))
        },
    )
}

fn wasm_opt() -> Outcome<PathBuf> {
    let root = cache().join(format!("binaryen-{BINARYEN}"));
    let is_recent = |version: &str| {
        version
            .split(' ')
            .any(|word| word.parse().is_ok_and(|number: u32| number >= OLDEST_BINARYEN))
    };
    find("wasm-opt", is_recent, root.join("node_modules/.bin"), || {
        run(npm(&format!("install --no-audit --no-fund binaryen@{BINARYEN} --prefix")).arg(&root))
    })
}

pub fn linters() -> Outcome {
    if output(&mut cargo("fmt --version")).and(output(&mut cargo("clippy --version"))).is_none() {
        eprintln!("Installing rustfmt and Clippy");
        run(&mut command("rustup component add rustfmt clippy"))?;
    }
    Ok(())
}

pub fn node_packages() -> Outcome {
    let changed = |file| fs::metadata(file).and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        eprintln!("Installing the npm packages");
        run(&mut npm("ci --no-audit --no-fund"))?;
    }
    Ok(())
}

/// The variables that tell the tests where the browsers are. Firefox is optional.
pub fn browsers() -> Outcome<Vec<(&'static str, PathBuf)>> {
    let locate = |variable, names: &[&str]| {
        env::var_os(variable)
            .map(PathBuf::from)
            .or_else(|| names.iter().find_map(|name| on_path(name)))
    };
    let chromium = || locate("CHROMIUM", &["chromium", "chromium-browser", "google-chrome"]);
    let can_use_apt = on_path("apt-get").is_some()
        && output(&mut command("id -u")).is_some_and(|user| user == "0");
    if chromium().is_none() && can_use_apt {
        eprintln!("Installing Chromium");
        run(&mut command("apt-get update -qq"))?;
        run(&mut command("apt-get install -y -qq chromium fonts-liberation fonts-dejavu-core"))?;
    }
    if chromium().is_none() {
        eprintln!("Installing Playwright's Chromium");
        run(node_tool("playwright").args(["install", "chromium"])).map_err(|_| {
            "The browser tests need Chromium. Install it (on Debian: sudo apt install chromium), \
             or set CHROMIUM to the path of Chromium or Chrome."
        })?;
    }
    let found =
        [("CHROMIUM", chromium()), ("FIREFOX", locate("FIREFOX", &["firefox-esr", "firefox"]))];
    Ok(found.into_iter().filter_map(|(variable, path)| Some((variable, path?))).collect())
}
