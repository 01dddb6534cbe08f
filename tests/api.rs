//! Every released public item, used as an outside crate would. Lines may be added here, but a
//! change to an old one would break somebody's program.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::Debug;

use carnival::Quote;
use carnival::balloon::{
    self, BalloonBoard, BoardError, BonusRound, CATALOGUE, Catalogue, CatalogueError, Coordinate,
    CoordinateError, Floor, Guess, IllegalMove, NotInRow, NotWished, Pick, Shot, UnknownPrize, Win,
    WishList, WishListError,
};
use carnival::bonus::{self, LONGEST_ROW, RowTooLong, Strategy};
use carnival::hop::{
    self, Calculator, CalculatorError, CarpetError, Hop, Landing, Operand, OutOfTurn, Tile,
    TileCarpet,
};
use carnival::prize::{BonusValue, CandyBar, Grams, Points, Prize, SoftToy, Stationery};

type Outcome = Result<(), Box<dyn Error>>;

#[derive(Clone, Debug)]
struct Goldfish;

impl Prize for Goldfish {
    fn name(&self) -> &'static str {
        "Gold Fish"
    }

    fn grams(&self) -> Grams {
        15
    }

    fn category(&self) -> &'static str {
        "pet"
    }

    fn reward(&self, points: Points) -> Points {
        points + 100
    }

    fn reward_in_words(&self) -> &'static str {
        "up by 100"
    }

    fn bonus_value(&self) -> BonusValue {
        BonusValue::Thirty
    }
}

fn balloons() -> impl Iterator<Item = Coordinate> {
    (0..100).filter_map(|index| Coordinate::new(index / 10, index % 10))
}

/// The message of an error, which must be of use in any program.
fn message(error: impl Error + Clone + Eq + Send + Sync + 'static) -> String {
    Box::<dyn Error + Send + Sync>::from(error).to_string()
}

/// Compiles only for a plain value.
fn copied<T: Copy + Debug + Eq + Send + Sync>(value: T) -> T {
    value
}

#[test]
fn prizes_are_constants_that_compare_clone_and_display() {
    const DOG: SoftToy = SoftToy::new("dog", 50);
    const KITKAT: CandyBar = CandyBar::new("kitkat", 10);
    const PEN: Stationery = Stationery::new("pen", 2);
    const TEN: Points = BonusValue::Ten.points();
    let standard: [&'static dyn Prize; 9] = CATALOGUE;
    let name: &'static str = standard[0].name();
    assert_eq!((name, DOG.grams(), PEN.reward(TEN)), ("dog", 50_u32, 16_i64));
    assert_eq!((KITKAT.category(), KITKAT.reward_in_words()), ("candy bar", "up by 20"));
    assert_eq!(format!("{DOG} {KITKAT} {PEN:4}|{}", standard[1]), "dog kitkat pen |cat");

    let (dog, fish): (Box<dyn Prize>, Box<dyn Prize>) = (Box::new(DOG), Box::new(Goldfish));
    assert_eq!(dog.clone(), dog);
    assert_ne!(dog, fish);
    assert_eq!(&dog.clone(), &dog);
    assert_eq!(dog.as_ref(), standard[0]);
    let points = match copied(fish.bonus_value()).max(BonusValue::Twenty) {
        BonusValue::Ten => 10,
        BonusValue::Twenty => 20,
        BonusValue::Thirty => 30,
    };
    assert_eq!(points, 30);
}

#[test]
fn balloon_buster_is_played_on_the_standard_prizes() -> Outcome {
    let board: BalloonBoard = BalloonBoard::from_seed(7).to_string().parse()?;
    assert_eq!(board.clone(), Catalogue::standard().deal(7));
    let wishes: WishList = "dog cat kitkat snickers pen".parse()?;
    let prizes: &[&'static dyn Prize] = wishes.prizes();
    for floor in [Floor::Zero, Floor::None] {
        let mut round: balloon::Round<'_> = balloon::Round::new(&board, wishes.clone(), floor);
        let mut told = Vec::new();
        for at in balloons().take(3) {
            told.push(match copied(round.shoot(at)?) {
                Shot::Empty => "empty".to_owned(),
                Shot::Prize => match copied(round.guess(prizes[2])?) {
                    Guess::Right(prize) => format!("won {prize}"),
                    Guess::Wrong(prize) => format!("missed {prize}"),
                },
            });
        }
        assert_eq!(told, ["won kitkat", "empty", "missed pen"]);
        round.shoot(copied("0 3".parse()?))?;
        round.guess(prizes[0])?;
        let points = match copied(floor) {
            Floor::Zero => 0,
            Floor::None => -28,
        };
        assert_eq!((round.points(), round.prizes().count()), (points, 1));
        assert_eq!((round.clone().is_over(), round.wishes()), (false, &wishes));
    }
    Ok(())
}

#[test]
fn balloon_busters_errors_are_typed() -> Outcome {
    let board_error: BoardError = "".parse::<BalloonBoard>().unwrap_err();
    assert!(message(board_error).starts_with("line 1: "));
    let errors = ["x", "0 10"].map(|typed| typed.parse::<Coordinate>().unwrap_err());
    let [CoordinateError::Malformed(quote), CoordinateError::OffBoard(_)] = errors else {
        panic!("{errors:?}")
    };
    assert_eq!(Quote::to_string(&quote), "\"x\"");

    let errors = ["cow", "dog", "dog dog cat pen pencil"].map(str::parse::<WishList>);
    let [
        Err(WishListError::Unknown(unknown)),
        Err(WishListError::Length(1)),
        Err(WishListError::Repeated(name)),
    ] = errors
    else {
        panic!("{errors:?}")
    };
    let (unknown, name): (UnknownPrize, String) = (unknown, name);
    assert!(message(WishListError::from(unknown)).contains(&name));

    let board = BalloonBoard::from_seed(7);
    let mut round =
        balloon::Round::new(&board, "dog cat kitkat snickers pen".parse()?, Floor::Zero);
    let at = Coordinate::new(0, 0).ok_or("off the board")?;
    assert_eq!((at.row(), at.column(), at.to_string()), (0, 0, "0 0".to_owned()));
    assert_eq!(round.guess(&Goldfish), Err(IllegalMove::OutOfTurn));
    round.shoot(at)?;
    let Err(IllegalMove::NotWished(not_wished)) = round.guess(&Goldfish) else {
        panic!("a fish is not wished for")
    };
    assert!(message(IllegalMove::from(NotWished::clone(&not_wished))).contains("Gold Fish"));
    round.guess(CATALOGUE[0])?;
    assert_eq!(round.shoot(at), Err(IllegalMove::AlreadyShot(at)));
    Ok(())
}

#[test]
fn a_prize_of_ones_own_is_dealt_won_and_played_in_the_bonus_round() -> Outcome {
    let catalogue = Catalogue::new(CATALOGUE.into_iter().take(4).chain([&Goldfish as &dyn Prize]))?;
    assert_eq!(
        Catalogue::new(CATALOGUE.into_iter().take(0)).err(),
        Some(CatalogueError::TooFew(0))
    );
    assert_eq!(
        message(catalogue.wish_list("pen").unwrap_err()),
        "\"pen\" is not a prize; choose from dog, cat, rabbit, kitkat, Gold Fish"
    );
    let (board, fish) = (catalogue.deal(1), catalogue.prizes()[4]);
    let wishes = catalogue.wish_list("goldfish dog cat rabbit kit kat")?;
    let mut round = balloon::Round::new(&board, wishes, Floor::Zero);
    let found: HashSet<Coordinate> =
        balloons().filter(|&at| board.prize_at(at) == Some(fish)).collect();
    for &at in found.iter().take(3) {
        round.shoot(at)?;
        round.guess(&Goldfish)?;
    }
    assert_eq!((found.len(), round.points(), round.shots_left()), (10, 300, 7));

    let wins: &[Win] = round.wins();
    let mut bonus = BonusRound::new(wins);
    let (maximum, picks): (Points, Vec<Pick>) = bonus.best_play();
    assert_eq!((picks[0].factors, picks[0].points()), ([30; 3], 27_000));
    for pick in picks {
        bonus.pick(pick.win.balloon)?;
    }
    assert!(bonus.is_over() && bonus.row().is_empty());
    assert_eq!((bonus.points(), maximum), (27_930, 27_930));
    let refusal: NotInRow = bonus.pick(wins[0].balloon).unwrap_err();
    assert!(message(refusal).contains("not in your row"));
    Ok(())
}

#[test]
fn a_catalogue_can_own_prizes_that_are_named_at_run_time() -> Outcome {
    let toy =
        |size: Grams| -> Box<dyn Prize> { Box::new(SoftToy::named(format!("Bear {size}"), size)) };
    let catalogue = Catalogue::new((1..=5).map(toy))?;
    let (board, wishes) =
        (catalogue.deal(1), catalogue.wish_list("bear1 bear2 bear3 bear4 bear5")?);
    drop(catalogue);
    let mut round = balloon::Round::new(&board, wishes, Floor::Zero);
    round.shoot(balloons().find(|&at| board.prize_at(at) == Some(&*toy(3))).ok_or("no bear")?)?;
    round.guess(&*toy(3))?;
    assert_eq!(round.wins()[0].prize.name(), "Bear 3");
    Ok(())
}

#[test]
fn hop_n_win_is_played() -> Outcome {
    fn right_answer<T: Operand + Clone>(calculator: &Calculator<T>) -> T {
        calculator.result().clone()
    }
    let carpet = TileCarpet::default();
    let mut round: hop::Round<'_> = hop::Round::new(&carpet);
    let tiles: HashSet<Tile> = (0..=2).filter_map(Tile::new).collect();
    let (odd, even) = (*tiles.iter().min().unwrap(), *tiles.iter().max().unwrap());
    assert_eq!((odd.number(), odd.asks_question(), even.to_string()), (1, true, "2".to_owned()));

    let mut told = Vec::new();
    for landing in [Landing::Puddle, Landing::Tile(even), Landing::Tile(odd)] {
        told.push(match (copied(landing), round.hop(landing)?) {
            (Landing::Puddle, Hop::Splash) => "splash".to_owned(),
            (Landing::Tile(_), Hop::Won(tile, toy)) => format!("{tile} {}", toy.name()),
            (Landing::Tile(_), Hop::Question(tile)) => format!("{tile}?"),
            (Landing::Tile(_), Hop::Splash)
            | (Landing::Puddle, Hop::Won(..) | Hop::Question(_)) => unreachable!(),
        });
    }
    assert_eq!(told, ["splash", "2 Donald Duck", "1?"]);
    assert_eq!(format!("{:?}", Hop::<SoftToy>::Splash), "Splash");
    let early: OutOfTurn = round.hop(Landing::Puddle).unwrap_err();
    assert_eq!(message(copied(early)), "that move is out of turn");

    let words = Calculator::new("a".to_owned(), "B".to_owned())?;
    let won: Option<SoftToy> = round.answer(&words, &right_answer(&words))?;
    let bucket: &[SoftToy] = round.bucket();
    assert_eq!((won.as_ref(), &bucket[1]), (Some(carpet.toy(odd)), carpet.clone().toy(odd)));
    assert_eq!((round.clone().is_over(), round.hops_left()), (false, 2));

    let own = TileCarpet::new([SoftToy::new("Owl", 80)])?;
    assert_eq!(own.toy(even).name(), "Owl");
    let empty: CarpetError = TileCarpet::<SoftToy>::new([]).unwrap_err();
    assert_eq!(message(empty), "Hop-n-Win needs from 1 to 20 prizes");
    Ok(())
}

#[test]
fn every_plain_value_can_be_a_key() {
    let keys = (BonusValue::Ten, Landing::Puddle, SoftToy::new("Owl", 80));
    assert_eq!(HashSet::from([keys.clone(), keys]).len(), 1);
    assert_eq!((Tile::all().count(), Coordinate::all().count()), (20, 100));
    assert_eq!((CATALOGUE[0].noun(), Goldfish.noun()), (Some("soft toy"), None));
    assert!(!BonusRound::new(&[]).is_puzzle());
}

#[test]
fn the_calculator_and_the_solver_work_alone() -> Outcome {
    let division: Calculator<i64> = Calculator::new(-7, 2)?;
    assert_eq!((division.operands(), division.accepts(&-3)), ((&-7, &2), true));
    let errors =
        [(1, 0), (i64::MIN, -1)].map(|(left, right)| Calculator::new(left, right).unwrap_err());
    assert_eq!(errors, [CalculatorError::ZeroDivisor, CalculatorError::Overflow]);
    assert_eq!(
        errors.map(message),
        ["nothing can be divided by zero", "the quotient is too large"]
    );

    let solved: Result<Strategy, RowTooLong> =
        bonus::solve([BonusValue::Thirty, BonusValue::Twenty, BonusValue::Ten]);
    let strategy = solved?;
    assert_eq!((strategy.maximum(), strategy.order().len()), (6330, 3));
    assert_eq!(LONGEST_ROW, 20_000_000_usize);
    Ok(())
}
