//! A prize's count: brought − given + corrections = left.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    /// How many pieces came to the fair, or `None` for no limit.
    pub brought: Option<u64>,
    /// How many pieces are on tickets that are not void.
    pub given: u64,
    /// What was found over or missing in the box.
    pub corrections: i64,
    /// How often the owner has counted the prize. Voiding a ticket from before that adds no stock.
    pub counts: u64,
}

/// What the owner or a sheet says of a prize's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Left {
    Exactly(u32),
    More(u32),
    Fewer(u32),
    NoLimit,
    /// Sets how many pieces were brought, and leaves what was given and corrected as it is.
    Brought(u64),
}

impl Count {
    /// Brought plus corrections. This is below `given` if a sheet claims too few pieces.
    pub fn known(self) -> Option<u64> {
        self.brought.map(|brought| brought.saturating_add_signed(self.corrections))
    }

    /// The sum of what is left and what has been given.
    pub fn stock(self) -> Option<u64> {
        self.known().map(|known| known.max(self.given))
    }

    pub fn left(self) -> Option<u64> {
        self.stock().map(|stock| stock - self.given)
    }

    pub(super) fn set(&mut self, left: Left) {
        let now = self.left().unwrap_or(0);
        match left {
            Left::Exactly(left) => {
                self.brought.get_or_insert(self.given + u64::from(left));
                self.correct_to(left.into());
                self.counts += 1;
            }
            Left::More(more) => {
                self.brought = self.brought.map(|brought| brought + u64::from(more));
                self.correct_to(now + u64::from(more));
            }
            Left::Fewer(fewer) => self.correct_to(now.saturating_sub(fewer.into())),
            Left::NoLimit => (self.brought, self.corrections) = (None, 0),
            Left::Brought(brought) => self.brought = Some(brought),
        }
    }

    fn correct_to(&mut self, left: u64) {
        let missing = |brought: u64| (self.given + left).cast_signed() - brought.cast_signed();
        self.corrections = self.brought.map_or(0, missing);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_more_pieces_change_what_was_brought() {
        let after = |brought: Option<u64>, left: Left| {
            let mut count = Count { brought, given: 3, ..Count::default() };
            count.set(left);
            (count.brought, count.corrections, count.left(), count.counts)
        };
        assert_eq!(after(Some(10), Left::Exactly(5)), (Some(10), -2, Some(5), 1));
        assert_eq!(after(Some(10), Left::More(5)), (Some(15), 0, Some(12), 0));
        assert_eq!(after(Some(10), Left::Fewer(5)), (Some(10), -5, Some(2), 0));
        assert_eq!(after(Some(10), Left::NoLimit), (None, 0, None, 0));
        assert_eq!(after(None, Left::Exactly(5)), (Some(8), 0, Some(5), 1));
        // Three have gone out of a stock of one, so the box is empty until five more come.
        assert_eq!(after(Some(10), Left::Brought(1)), (Some(1), 0, Some(0), 0));
        assert_eq!(after(Some(1), Left::More(5)), (Some(6), 2, Some(5), 0));
    }
}
