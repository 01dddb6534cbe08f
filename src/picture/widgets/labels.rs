//! Names shortened to the room that they have, so that no two are alike.

use std::iter;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::picture::frame::shown;
use crate::text::unicode::{fitted, wrapped};

/// Breaks `text` between words into at most `rows` lines, and cuts it short if it must.
pub fn lines(text: &str, columns: u16, rows: u16) -> Vec<String> {
    let text = shown(text);
    let mut lines = wrapped(&text, columns.into());
    if lines.len() > rows.max(1).into() {
        let rest = lines.split_off(usize::from(rows.max(1)) - 1).join(" ");
        lines.push(rest.into());
    }
    lines.iter().map(|line| fitted(line, columns.into()).replace(" …", "…")).collect()
}

/// The lines of each name. Names that would be cut to the same show where they differ instead.
pub fn labels(names: &[&str], columns: u16, rows: u16) -> Vec<Vec<String>> {
    let mut labels: Vec<Vec<String>> =
        names.iter().map(|name| lines(name, columns, rows)).collect();
    let plain = labels.clone();
    for (index, &name) in names.iter().enumerate() {
        if let Some(first) = names[..index].iter().position(|&other| other == name) {
            let (earlier, later) = labels.split_at_mut(index);
            later[0].clone_from(&earlier[first]);
            continue;
        }
        let twins = iter::zip(names, &plain)
            .filter(|&(&other, label)| other != name && *label == plain[index]);
        let Some(shared) = twins.map(|(other, _)| shared_start(name, other)).max() else {
            continue;
        };
        let word = name[..shared].rfind(' ').map_or(0, |space| space + 1);
        // The difference has to show before the `…` that may end the line.
        let telling = match usize::from(columns).saturating_sub(name[word..shared].width()) {
            3.. => from(name, word, columns),
            2 => name[word..].to_owned(),
            _ => from(name, shared, columns).replace("… ", "…"),
        };
        let numbered = (1..=names.len() + 1).map(|number| format!("{number}:{name}"));
        let mut choices =
            iter::once(telling).chain(numbered).map(|text| lines(&text, columns, rows));
        labels[index] = choices.find(|label| !labels.contains(label)).unwrap_or_default();
    }
    labels
}

/// How many bytes of whole characters two names share at their start.
fn shared_start(one: &str, other: &str) -> usize {
    let pairs = iter::zip(one.graphemes(true), other.graphemes(true));
    pairs.take_while(|(one, other)| one == other).map(|(one, _)| one.len()).sum()
}

/// The end of `name` from the byte `at` on, after as much of its start as fits.
fn from(name: &str, at: usize, columns: u16) -> String {
    let (start, end) = name.split_at(at);
    fitted(start, usize::from(columns).saturating_sub(end.width())) + end
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn names_that_start_alike_show_their_ends() {
        let names = ["Chocolate bar with nuts", "Chocolate bar without nuts", "Teddy Bear"];
        assert_eq!(labels(&names, 14, 1), [["Choc…with nuts"], ["C…without nuts"], ["Teddy Bear"]]);
        assert_eq!(labels(&names, 6, 1), [["with…"], ["witho…"], ["Teddy…"]]);
        assert_eq!(labels(&names, 5, 1), [["…nuts"], ["…out…"], ["Tedd…"]]);
        assert_eq!(labels(&names, 14, 2)[1], ["Chocolate bar", "without nuts"]);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn labels_fit_and_are_alike_only_for_the_same_name(
            names in prop::collection::vec("(Choc bar ){0,2}[ab漢][ab 漢]{0,9}[ab]", 1..20),
            columns in 4_u16..16,
            rows in 1_u16..3,
        ) {
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            let labels = labels(&names, columns, rows);
            for (name, label) in iter::zip(&names, &labels) {
                prop_assert!((1..=rows.into()).contains(&label.len()));
                prop_assert!(label.iter().all(|line| line.width() <= columns.into()));
                let mut others = iter::zip(&names, &labels);
                prop_assert!(others.all(|(other, its)| (other == name) == (its == label)));
            }
        }
    }
}
