//! The worksheets of an `.ods` file. `calamine` would fill in every repeated or empty cell, leave
//! out the merges, and add a picture's text to its cell.

use std::collections::HashSet;
use std::mem;

use calamine::{CellErrorType, Data};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::error::WorkbookError;
use super::grid::{AddWorksheet, Area, Grid};

type Xml<'content> = Reader<&'content [u8]>;

pub fn read(content: &str, add: AddWorksheet) -> Result<(), WorkbookError> {
    let mut xml = Reader::from_str(content);
    xml.config_mut().expand_empty_elements = true;
    let (mut style, mut hidden_styles) = (String::new(), HashSet::new());
    while let Some(element) = next_within(&mut xml, "office:spreadsheet")? {
        let has = |name: &str| attribute(&element, name).unwrap_or_default();
        match element.name().as_ref() {
            "style:style" => style = has("style:name"),
            "style:table-properties" if has("table:display") == "false" => {
                hidden_styles.insert(mem::take(&mut style));
            }
            "table:table" if !hidden_styles.contains(&has("table:style-name")) => {
                add(has("table:name"), worksheet(&mut xml)?)?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn worksheet(xml: &mut Xml) -> Result<Grid, WorkbookError> {
    let (mut grid, mut area) = (Grid::default(), Area(0..0, 0..0));
    let mut merges: Vec<Area> = Vec::new();
    while let Some(element) = next_within(xml, "table:table")? {
        let after = |start: usize, name: &str| {
            let count = attribute(&element, name).and_then(|it| it.parse().ok());
            start..start.saturating_add(count.unwrap_or(1))
        };
        match element.name().as_ref() {
            "table:table-row" => area = Area(after(area.0.end, "table:number-rows-repeated"), 0..0),
            "table:table-cell" | "table:covered-table-cell" if !grid.is_full() => {
                area.1 = after(area.1.end, "table:number-columns-repeated");
                let is_formula = attribute(&element, "table:formula").is_some();
                grid.fill(&area, &value(xml, &element)?, is_formula);
                let rows = after(area.0.start, "table:number-rows-spanned");
                let columns = after(area.1.start, "table:number-columns-spanned");
                merges.extend((rows.len() > 1 || columns.len() > 1).then_some(Area(rows, columns)));
            }
            "table:shapes" => _ = xml.read_to_end(element.name())?,
            _ => {}
        }
    }
    grid.merge(merges);
    Ok(grid)
}

fn value(xml: &mut Xml, cell: &BytesStart) -> Result<Data, WorkbookError> {
    let has = |name: &str| attribute(cell, name).filter(|it| !it.is_empty());
    let text = text(xml, cell)?;
    let types = ["office:value-type", "calcext:value-type"].map(has);
    Ok(if types.iter().flatten().any(|it| it == "error") {
        Data::Error(CellErrorType::Other(text.unwrap_or_default()))
    } else if let Some(figure) = has("office:value").and_then(|it| it.parse().ok()) {
        Data::Float(figure)
    } else {
        has("office:date-value")
            .or(has("office:string-value"))
            .or(text)
            .map_or(Data::Empty, Data::String)
    })
}

/// Reads a cell's paragraphs. A formula that was worked out has one, if only an empty one.
fn text(xml: &mut Xml, cell: &BytesStart) -> Result<Option<String>, WorkbookError> {
    let mut text = String::new();
    loop {
        match xml.read_event()? {
            Event::Start(element) => match element.name().as_ref() {
                "text:p" | "text:line-break" => text.push('\n'),
                "text:s" => text.push(' '),
                "text:tab" => text.push('\t'),
                name if name.starts_with("text:") => {}
                // A picture, a text box or a comment is only anchored to the cell.
                _ => _ = xml.read_to_end(element.name())?,
            },
            Event::Text(part) => text += &part.xml10_content(),
            Event::GeneralRef(name) => {
                text += &escape::unescape(&format!("&{};", &*name)).unwrap_or_default();
            }
            Event::End(end) if end.name() == cell.name() => break,
            Event::Eof => return Err(WorkbookError::Damaged),
            _ => {}
        }
    }
    Ok(Some(text).filter(|it| !it.is_empty()))
}

/// The next element at any depth, unless the one called `parent` ends first.
fn next_within<'content>(
    xml: &mut Xml<'content>,
    parent: &str,
) -> Result<Option<BytesStart<'content>>, WorkbookError> {
    loop {
        match xml.read_event()? {
            Event::Start(element) => return Ok(Some(element)),
            Event::End(end) if end.name().as_ref() == parent => return Ok(None),
            Event::Eof => return Err(WorkbookError::Damaged),
            _ => {}
        }
    }
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let found = element.try_get_attribute(name).ok()??;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

impl From<quick_xml::Error> for WorkbookError {
    fn from(_: quick_xml::Error) -> Self {
        Self::Damaged
    }
}
