//! XLSX workbooks, as chess-results and Swiss-Manager export them.

use std::io::{Read, Seek};

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};

use super::file::Fault;
use super::row::Collector;
use super::table::{MAX_COLUMNS, NO_HEADING, Table};
use crate::game::text::excerpt;

/// Reads each visible sheet that has a heading. Where there are several, they are sections.
pub(super) fn read(input: impl Read + Seek, list: &mut Collector) -> Result<(), Fault> {
    let mut workbook = Xlsx::new(input)?;
    let sheets = workbook.sheets_metadata().iter();
    let sheets = sheets.filter(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    });
    let names: Vec<String> = sheets.map(|sheet| sheet.name.clone()).collect();
    let mut tables = Vec::new();
    for name in &names {
        let mut table = Table::default();
        table.section = Some(excerpt(name));
        read_sheet(&mut workbook, name, &mut table, list).map_err(|fault| match fault {
            Fault::Line(row, cause) => {
                Fault::Whole(format!("sheet \"{name}\", row {row}: {cause}"))
            }
            other => other,
        })?;
        if table.has_heading() {
            tables.extend(table.section);
        }
    }
    match &tables[..] {
        [] => return Fault::whole(NO_HEADING),
        [only] => list.forget_section(only),
        _ => {}
    }
    Ok(())
}

/// Goes cell by cell, because a range would take memory for every empty cell too.
fn read_sheet(
    workbook: &mut Xlsx<impl Read + Seek>,
    name: &str,
    table: &mut Table,
    list: &mut Collector,
) -> Result<(), Fault> {
    let mut reader = workbook.worksheet_cells_reader(name)?;
    let (mut line, mut cells) = (0, Vec::new());
    while let Some(cell) = reader.next_cell()? {
        let (row, column) = cell.get_position();
        let (row, column) = (row as usize + 1, column as usize);
        if row != line {
            table.add(line, &std::mem::take(&mut cells), list)?;
            line = row;
        }
        if column < MAX_COLUMNS {
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = match Data::from(cell.get_value().clone()) {
                Data::DateTime(date) => date.to_ymd_hms_milli().0.to_string(),
                other => other.to_string(),
            };
        }
    }
    table.add(line, &cells, list)?;
    table.finish(list);
    Ok(())
}
