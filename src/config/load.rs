//! Reading the configuration file.

use std::path::Path;

use anyhow::{Context, anyhow, bail};
use encoding_rs::{Encoding, UTF_8};

use super::Config;

/// A thousand times the example file.
const MAX_FILE_BYTES: u64 = 8 << 20;

impl Config {
    /// Reads and checks a file. Paths in it are taken from the folder that holds it.
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        let name = path.display();
        let text = read_text(path).with_context(|| format!("cannot read {name}"))?;
        // The parser's own report quotes the line, which may hold a secret.
        let mut config: Self = toml::from_str(&text).map_err(|error| {
            let start = error.span().map_or(0, |span| span.start);
            let line = 1 + text.bytes().take(start).filter(|&b| b == b'\n').count();
            anyhow!("{name}, line {line}: {}", explain(error.message()))
        })?;
        config.anchor(path.parent().unwrap_or(Path::new("")));
        config.check().with_context(|| name.to_string())?;
        Ok(config)
    }
}

fn read_text(path: &Path) -> anyhow::Result<String> {
    if std::fs::metadata(path)?.len() > MAX_FILE_BYTES {
        bail!("it is over 8 MB, so it is no configuration file");
    }
    let bytes = std::fs::read(path)?;
    let (encoding, mark) = Encoding::for_bom(&bytes).unwrap_or((UTF_8, 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    match text {
        Some(text) if !text.contains('\0') => Ok(text.into_owned()),
        _ => bail!("its text is not UTF-8; save it as UTF-8"),
    }
}

fn explain(message: &str) -> String {
    if message.contains("escape") || message.contains("unicode") {
        format!(r"{message}; write a Windows path in single quotes, as 'C:\chess\games'")
    } else {
        message.to_owned()
    }
}
