//! Finding each tool, or installing it from a package registry.

use crate::run::{Outcome, cargo, command, node_tool, npm, output, run};
use std::env;
use std::fs;
use std::path::{Path, PathBuf};

pub const TARGET: &str = "wasm32-unknown-unknown";

pub fn on_path(program: &str) -> Option<PathBuf> {
    let name = format!("{program}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(&name))
        .find(|file| file.is_file())
}

pub fn wasm_target() -> Outcome {
    let libraries = output(command("rustc --print target-libdir --target").arg(TARGET));
    if !libraries.is_some_and(|folder| Path::new(&folder).exists()) {
        eprintln!("Installing Rust's WebAssembly target");
        run(command("rustup target add").arg(TARGET))?;
    }
    Ok(())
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

/// The variables that tell the tests where the browsers are. Firefox and WebKit are optional.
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
    let found = [
        ("CHROMIUM", chromium()),
        ("FIREFOX", locate("FIREFOX", &["firefox-esr", "firefox"])),
        ("WEBKIT_DRIVER", locate("WEBKIT_DRIVER", &["WebKitWebDriver"])),
    ];
    Ok(found.into_iter().filter_map(|(variable, path)| Some((variable, path?))).collect())
}
