//! Uses every documented item of the rule crates, by the path and type that it had in 902c5f8.

use std::fmt::{Debug, Display};
use std::hash::Hash;

fn is_value<T: Clone + Debug + Eq + Hash + Send + Sync + 'static>() {}
fn is_small<T: Copy + Debug + Eq + Hash + Send + Sync + 'static>() {}

fn json(value: &impl serde::Serialize) -> serde_json::Value {
    serde_json::to_value(value).unwrap()
}

fn written<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(" ")
}

mod errors {
    use scorekeep_bowling::{Code, Error, Game};

    #[test]
    fn one_type_serves_every_crate() {
        let error: scorekeep_core::Error = "X 78".parse::<Game>().unwrap_err();
        let (shelf, mahjong): (scorekeep_shelf::Error, scorekeep_mahjong::Error) = (error.clone(), error.clone());
        assert_eq!(shelf, mahjong);
        let help: Option<&str> = Error::help(&error);
        assert_eq!((error.code(), error.span(), help.is_some()), (scorekeep_core::Code::Illegal, Some(2..4), true));
        let boxed: Box<dyn std::error::Error + Send + Sync> = error.into();
        assert!(!boxed.to_string().is_empty());

        super::is_small::<Code>();
        let codes = [Code::Syntax, Code::Illegal, Code::Unfinished, Code::Mismatch, scorekeep_shelf::Code::NotWinning, scorekeep_mahjong::Code::NoYaku];
        assert_eq!(super::written(codes.map(Code::as_str)), "syntax illegal unfinished mismatch not_winning no_yaku");
    }
}

mod bowling {
    use scorekeep_bowling::{Ball, Code, Error, Frame, Game, Handicap, Leave, Notation, Rules, Stats, Turn};

    use super::*;

    #[test]
    fn games() -> Result<(), Error> {
        (is_value::<Game>(), is_small::<Ball>(), is_small::<Turn>(), is_small::<Notation>());
        let mut game: Game = "X (8)/ 9-".parse()?;
        game.roll(10)?;
        game.roll_written("7")?;
        assert_eq!((game.total(), game.best_possible(), game.is_complete()), (72u16, 238u16, false));
        assert_eq!((game.to_string().as_str(), game.rules()), ("X (8)/ 9- X 7", Rules::default()));
        assert_eq!(game.require_complete().unwrap_err().code(), Code::Unfinished);
        assert_eq!((Game::new(), Game::under(Rules::TENPIN)), (Game::default(), Game::default()));
        assert_eq!(Game::from_pins([10u8; 12])?.total(), 300);

        let turn: Turn = game.turn().unwrap();
        assert_eq!((turn.frame(), turn.ball(), turn.standing()), (5u8, 2u8, 3u8));
        assert!(turn.allows(3) && !turn.is_fresh_rack() && !turn.is_extra());

        let balls: &[Ball] = game.balls();
        assert!(balls[0].is_strike() && balls[1].is_split() && balls[2].is_spare());
        assert_eq!((balls[1].pins(), balls[1].points(), balls[1].turn().frame(), written(&balls[..3])), (8u8, 8u8, 2, "X (8) /".into()));

        let frames: Vec<Frame<'_>> = game.frames().collect();
        let frame = frames[1];
        assert_eq!((frame.number(), frame.balls(), frame.bonus()), (2u8, &balls[1..3], &balls[3..4]));
        assert_eq!((frame.points(), frame.running_total(), frames[3].bonus_to_come()), (19u16, Some(39u16), 1usize));
        assert_eq!((frame.to_string(), &json(&frame)["score"], &json(&game)["max"]), ("(8)/".into(), &39.into(), &238.into()));
        Ok(())
    }

    #[test]
    fn rules_and_notations() -> Result<(), Error> {
        is_small::<Rules>();
        let variants: &[(&str, Rules)] = Rules::VARIANTS;
        for rules in [Rules::TENPIN, Rules::CANDLEPIN, Rules::DUCKPIN, Rules::FIVEPIN, Rules::CURRENT_FRAME] {
            assert!(variants.contains(&(rules.name(), rules.name().parse()?)));
        }
        assert_eq!((Rules::FIVEPIN.best_game(), Rules::DUCKPIN.balls_in_a_frame()), (450u16, 3u8));
        assert_eq!(Rules::no_tap(9)?.parse("9 9 9")?.total(), 60);
        assert_eq!((Notation::detect("3\n10 7 3"), Rules::FIVEPIN.notation_of("15 15")), (Notation::Counted, Notation::Pins));
        assert_eq!(Game::parse("12", Notation::Marks)?, Rules::TENPIN.parse_as("1 2", Notation::Pins)?);
        Ok(())
    }

    #[test]
    fn leaves_and_statistics() -> Result<(), Error> {
        (is_small::<Leave>(), is_small::<Handicap>());
        let leave: Leave = "7-10".parse()?;
        assert!(leave == Leave::from_pins([10u8, 7])? && Leave::default() < leave && leave.contains(7) && leave.is_split());
        assert_eq!((leave.pins().collect::<Vec<u8>>(), leave.name(), leave.to_string()), (vec![7, 10], Some("bedposts"), "7-10".into()));
        assert_eq!(json(&leave)["split"], true);
        assert_eq!("90%230".parse::<Handicap>()?.of(133), 87u16);

        let mut stats = Stats::default();
        stats.add_game(&"81 9/ X X X X X X X XXX".parse()?, &[Some(leave)]);
        stats.add_game(&"X".parse()?, &[]);
        stats.add_total(100);
        stats.add_total(200);
        stats.end_series();
        assert_eq!(stats.clone(), stats);
        assert_eq!((stats.games(), stats.unfinished(), stats.pins()), (3u64, 1u64, 569u64));
        assert_eq!((stats.average(), stats.high(), stats.low(), stats.best_series()), (Some(189u16), Some(269u16), Some(100u16), Some(569u32)));
        let rates = [stats.strike_rate(), stats.spare_rate(), stats.single_pin_rate(), stats.split_rate(), stats.split_conversion_rate(), stats.open_frame_rate(), stats.first_ball_average()];
        assert_eq!(rates, [10.0 / 12.0, 0.5, 1.0, 1.0 / 12.0, 0.0, 0.1, 9.75f64].map(Some));
        assert_eq!((stats.clean_games(), stats.longest_run(), stats.missed_leaves()), (Some(0u64), Some(10u8), vec![(leave, 1u64)]));
        Ok(())
    }
}

mod shelf {
    use scorekeep_shelf::{Command, Ends, Error, Idle, Shelf, Step, parse, parse_counted};

    use super::*;

    #[test]
    fn shelves() -> Result<(), Error> {
        (is_value::<Shelf>(), is_value::<Ends>(), is_small::<Step>(), is_small::<Command>(), is_small::<Idle>());
        let commands: Vec<Command> = parse_counted("5\n1 3 2 1 4")?;
        assert_eq!(commands, parse("1 3 2 1 4")?);
        let (mut shelf, mut ends) = (Shelf::new(Idle::UseUp), Ends::new(Idle::Keep));
        assert_eq!((&shelf, Ends::default()), (&Shelf::default(), Ends::new(Idle::default())));
        let steps: Vec<Step> = commands.iter().map(|&command| ends.apply(command)).collect();
        assert_eq!((steps[1].placed(), steps[1].taken()), (Some(2u64), Some(1u64)));
        for command in commands {
            let _: Step = shelf.apply(command);
        }
        assert!(shelf.taken().rev().eq([3u64, 1]) && shelf.books().rev().eq([5u64, 2, 4]));
        assert_eq!((shelf.taken().len(), shelf.books().len(), &json(&shelf)["shelf"][0]), (2, 3, &4.into()));

        const COMMAND: Option<Command> = Command::new(3);
        let command = COMMAND.unwrap();
        let number = match command {
            Command::PutLeft | Command::PutRight | Command::TakeRight => 0,
            Command::TakeLeft => command as u8,
        };
        assert!(number == command.number() && command.takes() && command.is_left());
        Ok(())
    }
}

mod one_suit {
    use scorekeep_mahjong::one_suit::{Condition, Hand, Reading, Wait, WaitingHand};
    use scorekeep_mahjong::{Error, Rank, Set, Suit, Tile};

    use super::*;

    #[test]
    fn tiles() -> Result<(), Error> {
        (is_small::<Tile>(), is_small::<Suit>(), is_small::<Rank>(), is_small::<Set>());
        const RED: Option<Tile> = Tile::new(0, Suit::Circles);
        const FIVE: Option<Rank> = Rank::new(5);
        let tile: Tile = "0p".parse()?;
        assert_eq!((Some(tile), Some(tile.rank()), tile.suit().letter(), tile.is_red()), (RED, FIVE, 'p', true));
        assert_eq!(format!("{} {} {}", tile.plain(), tile.rank(), tile.suit()), "5p 5 p");
        let tiles: Vec<Tile> = Tile::parse_all("1m7z")?;
        assert_eq!((tiles[0].rank().get(), tiles[1].honour_name()), (1u8, Some("red")));
        assert!(tiles[0].rank() < tiles[1].rank() && tiles[0].suit() < tiles[1].suit());
        assert!(match tile.suit() {
            Suit::Circles => true,
            Suit::Characters | Suit::Bamboo | Suit::Honours => false,
        });
        Ok(())
    }

    #[test]
    fn scores_and_waits() -> Result<(), Error> {
        (is_small::<Hand>(), is_small::<Reading>(), is_small::<Condition>(), is_value::<WaitingHand>(), is_value::<Wait>());
        let hand: Hand = "11122233377799".parse()?;
        assert_eq!(hand, Hand::from_numbers(&[1, 1, 1, 2, 2, 2, 3, 3, 3, 7, 7, 7, 9, 9])?);
        assert_eq!((hand.score(), hand.suit(), hand.to_string(), hand.readings().count()), (7u8, None, "11122233377799".into(), 2));
        let reading: Reading = hand.best_reading();
        let sets: [Set; 4] = reading.sets();
        assert!(sets[0].is_triplet() && !sets[0].is_sequence() && sets[0] < sets[1]);
        assert_eq!((written(sets), written(sets[3].ranks()), reading.pair().get(), reading.score()), ("111 222 333 777".into(), "7 7 7".into(), 9, 7u8));
        assert!(reading.conditions().eq([Condition::Flush, Condition::AllTriplets]));
        assert_eq!((reading.to_string(), json(&hand)), ("111 222 333 777 99".into(), json(&reading)));
        let others = [Condition::Straight, Condition::IdenticalSequences, Condition::AllSimples, Condition::AllSequences];
        assert_eq!(written(others.map(Condition::id)), "straight identical_sequences all_simples all_sequences");
        assert!(others[0].points() == 1u8 && !others[0].name().is_empty() && !others[0].description().is_empty());
        assert_eq!(json(&others[0])["id"], "straight");

        let hand: WaitingHand = "1113335557779".parse()?;
        assert_eq!(hand, WaitingHand::from_numbers(&[1, 1, 1, 3, 3, 3, 5, 5, 5, 7, 7, 7, 9])?);
        let nine: Wait = hand.waits().last().unwrap();
        assert_eq!((nine.rank().get(), nine.suit(), nine.left(), nine.score()), (9, None, 3u8, Some(7u8)));
        assert_eq!(format!("{hand} {nine}: {}", nine.groups().join(" ")), "1113335557779 9: 111 333 555 777 99");
        assert_eq!(json(&hand)["waits"][1], json(&nine));
        Ok(())
    }
}

mod riichi {
    use scorekeep_mahjong::riichi::{
        self, Call, Discard, Discards, Draw, Flag, Flags, FuItem, FuSource, Group, GroupKind, Hand, Indicators, Limit, PaoCovers, Payer, Payment,
        Prospect, Reading, Renhou, Request, Rules, Score, Seen, Shanten, Situation, Tally, TileSet, Value, Wait, Waits, Wind, Yaku,
    };
    use scorekeep_mahjong::{Code, Error, Tile};

    use super::*;

    #[test]
    fn hands_and_situations() -> Result<(), Error> {
        (is_value::<Hand>(), is_value::<Indicators>(), is_value::<Situation>(), is_small::<Call>(), is_small::<Flag>(), is_small::<Flags>(), is_small::<Wind>());
        let calls = [Call::open(&Tile::parse_all("406p")?)?, Call::closed_kan(&Tile::parse_all("1111z")?)?];
        assert_eq!((calls[0].tiles().len(), calls[0].is_open(), calls[1].kind(), written(calls)), (3, true, GroupKind::Kan, "(406p) [1111z]".into()));
        let hand = Hand::new(&Tile::parse_all("99s321m")?, &calls)?;
        assert_eq!((&hand, hand.calls(), hand.is_open()), (&hand.to_string().parse()?, &calls[..], true));
        assert_eq!((written(hand.closed_tiles()), hand.last_tile(), hand.count("1z".parse()?)), ("1m 2m 3m 9s 9s".into(), "1m".parse()?, 4u8));

        let indicators = Indicators::new(&Tile::parse_all("9m4z")?)?;
        assert_eq!((&indicators, indicators.tiles().len(), Indicators::default().to_string()), (&"9m4z".parse()?, 2, "".into()));
        let all = [Flag::Riichi, Flag::DoubleRiichi, Flag::Ippatsu, Flag::Rinshan, Flag::Chankan, Flag::Haitei, Flag::Houtei, Flag::Tenhou, Flag::Chiihou, Flag::Renhou];
        assert!(all.iter().all(|flag| Flag::ALL.contains(flag) && flag.yaku().id().parse() == Ok(*flag)));
        let mut flags = Flags::from_iter([Flag::Ippatsu]);
        flags.insert(Flag::Riichi);
        flags.remove(Flag::Ippatsu);
        assert!(flags.contains(Flag::Riichi) && flags != Flags::default());
        assert_eq!((Wind::ALL, Wind::West.name(), "n".parse()?), ([Wind::East, Wind::South, Wind::West, Wind::North], "west", Wind::North));

        let Situation { win, tsumo, seat, round, dora, ura, flags, honba, sticks, kita, pao, .. } = Situation::default();
        assert_eq!((win, tsumo, seat, round, dora, flags, [honba, sticks, kita], pao), (None::<Tile>, false, Wind::South, Wind::East, ura, Flags::default(), [0u8; 3], false));
        assert!(!Situation::default().is_dealer() && !Situation::default().has_riichi());
        Ok(())
    }

    #[test]
    fn scores() -> Result<(), Error> {
        (is_value::<Score>(), is_value::<Reading>(), is_value::<Group>(), is_value::<FuItem>(), is_value::<FuSource>());
        (is_small::<Value>(), is_small::<Payment>(), is_small::<Payer>(), is_small::<Limit>(), is_small::<Wait>(), is_small::<GroupKind>());
        let mut situation = Situation::default();
        (situation.tsumo, situation.honba, situation.dora) = (true, 1, "1m".parse()?);
        let hand: Hand = "234m567p11p798s (777z)".parse()?;
        let score: Score = riichi::score(&hand, &situation, &Rules::TENHOU)?;
        assert_eq!(riichi::scores(&hand, &situation, &Rules::TENHOU)?, vec![score.clone()]);
        assert_eq!((score.hand(), score.situation(), score.rules(), score.winning_tile()), (&hand, &situation, &Rules::TENHOU, "8s".parse()?));
        assert!(score.yaku().eq([(Yaku::Chun, 1u8), (Yaku::Dora, 1)]) && score.has(Yaku::Chun));

        let value: &Value = score.value();
        assert_eq!(value, &riichi::points(2u32, Some(30u32), &situation, &Rules::TENHOU)?);
        assert_eq!((value.points(), value.han(), value.fu(), value.yakuman(), value.limit(), value.basic_points()), (2300u32, Some(2u8), Some(30u8), 0u8, None, 480u32));
        let payment: Payment = value.payments().last().unwrap();
        assert_eq!((payment.payer(), payment.count(), payment.points(), payment.share(), payment.honba()), (Payer::NonDealer, 2u32, 600u32, 480u32, 100u32));
        assert_eq!(written([Payer::Discarder, Payer::Dealer, Payer::NonDealer, Payer::Liable].map(Payer::id)), "ron dealer non_dealer liable");
        let limits = [Limit::Mangan, Limit::Haneman, Limit::Baiman, Limit::Sanbaiman, Limit::Yakuman];
        assert!(limits.is_sorted() && written(limits.map(Limit::id)) == "mangan haneman baiman sanbaiman yakuman");

        let reading: Reading = score.reading();
        let groups: &[Group] = reading.groups();
        assert_eq!((reading.to_string(), reading.wait()), ("234m 567p 789s 11p (777z)".into(), Wait::Closed));
        assert_eq!((groups[2].kind(), groups[2].tiles().len(), groups[2].winning_index(), groups[4].is_open(), groups[4].to_string()), (GroupKind::Sequence, 3, Some(1usize), true, "777z".into()));
        assert_eq!(written([Wait::TwoSided, Wait::Closed, Wait::Edge, Wait::Single, Wait::TwoPairs].map(Wait::id)), "ryanmen kanchan penchan tanki shanpon");
        let _ = [GroupKind::Triplet, GroupKind::Pair, GroupKind::Orphans, GroupKind::Partial, GroupKind::Single, GroupKind::Spare];

        let items: Vec<FuItem> = score.fu_items().collect();
        let sources = [FuSource::Base, FuSource::Tsumo, FuSource::Set(groups[4].clone()), FuSource::Wait(Wait::Closed)];
        assert!(items.iter().map(FuItem::source).eq(&sources) && items.iter().map(FuItem::fu).eq([20u8, 2, 4, 2]));
        let others = [FuSource::SevenPairs, FuSource::ClosedRon, FuSource::Pair(groups[3].clone()), FuSource::OpenMinimum];
        assert_eq!(written(others.iter().map(FuSource::id)), "seven_pairs closed_ron pair open_minimum");
        assert_eq!((&json(&score)["fu_items"][2], &json(&score)["points"]), (&json(&items[2]), &json(value)["points"]));
        Ok(())
    }

    #[test]
    fn yaku() {
        use Yaku::*;
        is_small::<Yaku>();
        let all = [
            MenzenTsumo, Riichi, DoubleRiichi, Ippatsu, Chankan, Rinshan, Haitei, Houtei, Pinfu, Tanyao, Iipeikou, Jikaze, Bakaze, Haku, Hatsu, Chun,
            Chiitoitsu, Chanta, Ittsu, SanshokuDoujun, SanshokuDoukou, Sankantsu, Toitoi, Sanankou, Shousangen, Honroutou, Ryanpeikou, Junchan, Honitsu,
            Chinitsu, Renhou, Tenhou, Chiihou, Daisangen, Suuankou, SuuankouTanki, Tsuuiisou, Ryuuiisou, Chinroutou, Chuuren, JunseiChuuren, Kokushi,
            KokushiJuusanmen, Daisuushii, Shousuushii, Suukantsu, Dora, UraDora, AkaDora, Kita,
        ];
        assert!(all.iter().all(|yaku| Yaku::ALL.contains(yaku) && yaku.id().replace('_', "") == format!("{yaku:?}").to_lowercase()));
        const NAMES: [&str; 4] = [Honitsu.id(), Honitsu.japanese(), Honitsu.english(), Honitsu.description()];
        const HAN: [Option<u8>; 2] = [Honitsu.han_closed(), Honitsu.han_open()];
        const KINDS: [bool; 4] = [Pinfu.is_closed_only(), Kokushi.is_yakuman(), Daisuushii.can_be_double(), Kita.is_dora()];
        assert_eq!((NAMES[1], HAN, KINDS), ("混一色", [Some(3), Some(2)], [true; 4]));
    }

    #[test]
    fn rules() -> Result<(), Error> {
        (is_small::<Rules>(), is_small::<Renhou>(), is_small::<PaoCovers>());
        let presets: &[(&str, Rules)] = Rules::PRESETS;
        for rules in [Rules::TENHOU, Rules::MAJSOUL, Rules::EMA_2025, Rules::WRC_2025, Rules::M_LEAGUE, Rules::TENHOU_3P, Rules::MAJSOUL_3P] {
            assert!(presets.contains(&(rules.name(), rules.name().parse()?)));
        }
        assert_eq!((Rules::TENHOU_3P.players(), Rules::TENHOU_3P.dora_of("1m".parse()?)), (3u8, "9m".parse()?));
        let mut rules = Rules::default();
        assert_eq!((rules.renhou, rules.pao_covers), (Renhou::Nothing, PaoCovers::Hand));
        (rules.red_fives, rules.double_wind_fu, rules.honba_points) = ([1u8, 2, 0], 2u8, 1500u16);
        (rules.round_up_mangan, rules.double_yakuman, rules.pao_for_four_kans) = (true, true, true);
        (rules.counted_yakuman, rules.yakuman_add_up, rules.open_tanyao) = (false, false, false);
        (rules.renhou, rules.pao_covers) = (Renhou::Mangan, PaoCovers::Yakuman);
        assert_eq!((Rules::from_toml(include_str!("club.toml"))?, Rules::from_toml(&rules.to_toml())?, rules.name()), (rules, rules, "custom"));
        Ok(())
    }

    #[test]
    fn requests() -> Result<(), Error> {
        let mut defaults = Request::default();
        let text = |text: &str| Some(text.to_owned());
        (defaults.hand, defaults.win, defaults.seat, defaults.round) = (text("234567m22345p67s"), text("8s"), text("w"), text("s"));
        (defaults.dora, defaults.ura, defaults.rules, defaults.flags) = (text("1m"), text("1z"), text("majsoul"), Some(vec!["riichi".to_owned()]));
        (defaults.tsumo, defaults.pao, defaults.honba, defaults.sticks, defaults.kita) = (Some(true), Some(false), Some(1i64), Some(2i64), Some(0i64));
        let mut request = Request::from_json(r#"{"tsumo": false}"#)?.or(&defaults);
        assert_eq!(request, serde_json::from_str::<Request>(r#"{"tsumo": false}"#).unwrap().or(&defaults.clone()));
        let (hand, situation, rules): (Hand, Situation, Rules) = (request.hand()?, request.situation()?, request.rules(&Rules::TENHOU)?);
        assert_eq!(request.score(&Rules::TENHOU)?, riichi::score(&hand, &situation, &rules)?);
        assert_eq!((request.score(&rules)?.value().points(), rules), (10000, Rules::MAJSOUL));

        (request.seen, request.river) = (text("55s"), text("1z"));
        let Seen { tiles, river, .. } = request.seen()?;
        assert_eq!((tiles, river), (Tile::parse_all("55s")?, Some(Tile::parse_all("1z")?)));
        assert_eq!(request.score(&rules).unwrap_err().code(), Code::Syntax);
        Ok(())
    }

    #[test]
    fn advice() -> Result<(), Error> {
        (is_value::<Seen>(), is_value::<Waits>(), is_value::<Discard>(), is_value::<Discards>());
        (is_small::<Shanten>(), is_small::<Draw>(), is_small::<Tally>(), is_small::<Prospect>(), is_small::<TileSet>());
        let (hand, situation, mut seen, rules) = ("234567m22345p679s".parse()?, Situation::default(), Seen::default(), Rules::TENHOU);
        seen.river = Some(Tile::parse_all("5s")?);
        let shanten: Shanten = riichi::shanten(&hand, &situation, &seen, &rules)?;
        assert_eq!((shanten.best(), shanten.regular(), shanten.seven_pairs(), shanten.thirteen_orphans()), (0i8, 0i8, Some(5i8), Some(12i8)));
        let shapes: Vec<Group> = riichi::shapes(&hand, &rules)?;
        assert_eq!(written(&shapes[..3]), "234m 567m 345p");

        let choices: Discards = riichi::discards(&hand, &situation, &seen, &rules)?;
        let best: &Discard = &choices.discards()[0];
        let waits: &Waits = best.waits();
        assert_eq!((choices.shanten(), best.tile(), waits), (0i8, "9s".parse()?, &riichi::waits(best.hand(), &situation, &seen, &rules)?));
        assert_eq!((waits.shanten(), waits.left(), waits.furiten(), waits.good()), (0i8, 7u8, Some(true), None::<u8>));
        let draw: Draw = waits.draws()[1];
        assert_eq!((draw.tile(), draw.left(), draw.wins(), draw.ron(), draw.tsumo()), ("8s".parse()?, 4u8, true, Some(2000u32), Some(2700u32)));
        assert_eq!((&json(&choices)["discards"][0], &json(waits)["tiles"][1], &json(&shanten)["regular"]), (&json(best), &json(&draw), &0.into()));

        let tiles: TileSet = waits.tiles();
        assert!(tiles.contains(draw.tile()) && !tiles.is_empty() && TileSet::default().is_empty());
        assert_eq!((tiles.len(), tiles.to_string(), written(tiles.iter())), (2usize, "58s".into(), "5s 8s".into()));

        let mut tally = Tally::new(&hand, &rules)?;
        let (tile, then): (Tile, Prospect) = tally.discards()?.last().unwrap();
        tally.discard(tile)?;
        assert_eq!((tally.prospect()?, then.shanten(), then.tiles()), (then, 0i8, tiles));
        tally.draw(draw.tile())?;
        let mut counts = [0u8; 34];
        counts[..7].fill(2);
        assert_eq!((tally.shanten().best(), Tally::from_counts(&counts, &rules)?.shanten().best()), (-1, -1));
        Ok(())
    }
}
