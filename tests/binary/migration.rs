//! A fair of version 1, as 50d0557 wrote it.
//!
//! Its sheet had Bear 10, Kite and Yo-yo. On the screen Bear was counted as 9 after six tickets,
//! Kite became Glider, Yo-yo was removed, Ball was added, and Owl, Gum and Pin got other details.

use crate::take_over::{views, with_files_of};

const FLAGS: [&str; 2] = ["--prizes fair.csv", "--scores fair.carnival"];

#[test]
fn every_view_gives_what_the_release_gave_and_writes_nothing() {
    let (user, expected) = with_files_of("50d0557");
    let before = user.files();
    for flags in FLAGS {
        assert_eq!(views(&user, flags), expected);
    }
    assert_eq!(user.files(), before);
}
