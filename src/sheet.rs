//! CSV that a spreadsheet opens correctly, and in which no name runs as a formula.

use std::io::{self, Write};

use fairwatch_words::Language;
use serde::Serialize;
use serde_json::Value;

/// Without it, Excel takes UTF-8 for the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Each column is a path into a row's JSON: `ipr/low` is headed `ipr_low`. Numbers and separators are
/// those of the current language.
pub fn write(
    mut out: impl Write,
    columns: &[&str],
    rows: impl IntoIterator<Item = impl Serialize>,
) -> io::Result<()> {
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    // Where a comma marks the decimals, Excel looks for semicolons.
    let (separator, other) = match Language::current().decimal_mark() {
        "," => (b';', ","),
        _ => (b',', ";"),
    };
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(out);
    let headings = columns.iter().map(|path| path.trim_end_matches("/value"));
    writer.write_record(headings.map(|path| path.replace('/', "_")))?;
    for row in rows {
        // Through text, or a 32-bit 0.1 would become 0.10000000149.
        let row: Value =
            serde_json::from_str(&Language::english().wording(|| serde_json::to_string(&row))?)?;
        let values = columns
            .iter()
            .map(|path| path.split('/').fold(&row, |value, key| &value[key]));
        writer.write_record(values.map(|it| cell(it, other)))?;
    }
    writer.flush()
}

fn cell(value: &Value, other_separator: &str) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => defuse(text, other_separator),
        Value::Number(number) => {
            (number.to_string()).replace('.', Language::current().decimal_mark())
        }
        Value::Array(items) => {
            Vec::from_iter(items.iter().map(|it| cell(it, other_separator))).join(" ")
        }
        other => other.to_string(),
    }
}

/// Another country's spreadsheet starts a new cell at its own separator.
fn defuse(text: &str, other_separator: &str) -> String {
    let starts_formula = |part: &str| {
        let part = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        part.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let text = text.replace(char::is_control, " ");
    let parts = text
        .split(other_separator)
        .map(|part| match starts_formula(part) {
            true => format!("'{part}"),
            false => part.to_owned(),
        });
    parts.collect::<Vec<_>>().join(other_separator)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn names_stay_text_and_negative_figures_stay_numbers() {
        let rows = [
            json!({"name": "=1+1", "z": -0.5, "ipr": {"value": 2100, "low": 1900}}),
            json!({"name": "Ångström, Zoë;@x", "z": null, "ipr": null}),
        ];
        let mut csv = Vec::new();
        write(&mut csv, &["name", "z", "ipr/value", "ipr/low"], &rows).unwrap();
        assert_eq!(
            String::from_utf8(csv).unwrap(),
            "\u{feff}name,z,ipr,ipr_low\r\n'=1+1,-0.5,2100,1900\r\n\"Ångström, Zoë;'@x\",,,\r\n"
        );
    }
}
